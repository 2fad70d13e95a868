import { useId } from "preact/hooks";
import { useUnfinished } from "../api/useUnfinished";
import { linkTo } from "../browser/router";
import { dailyName } from "../daily/period";
import { summary } from "../kinds/titles";
import { seatPath } from "../room/address";
import { OnDemand } from "../site/OnDemand";
import { joinLabels } from "../text/format";
import type { UnfinishedRace } from "../wire";
import { t } from "./sentences";

// The stakes would bring every mode's screens into the first page.
const loadStakes = async () => (await import("../modes/Stakes")).Stakes;

/** The way back to the viewer's unfinished races. With none, it takes no room. */
export function YourRaces() {
  const races = useUnfinished();
  if (races.length === 0) return null;
  return (
    <section class="card your-races" aria-label={t.yourRaces(races.length)}>
      <h2>{t.yourRaces(races.length)}</h2>
      <ul>
        {races.map((race) => (
          <Race key={race.code} race={race} />
        ))}
      </ul>
    </section>
  );
}

/** Not a part of `Mode`, because the first page cannot afford to load the modes. */
function placeOf({ code, daily, event }: UnfinishedRace): string {
  if (event) return t.eventRound(event.round);
  if (daily) return dailyName(daily);
  return t.room(code);
}

function Race({ race }: { race: UnfinishedRace }) {
  const { code, settings, imported, leftMs } = race;
  const description = useId();
  const time = settings.untimed ? t.untimed : t.minutesLeft(Math.floor(leftMs / 60_000));
  return (
    <li>
      <div id={description}>
        <strong>{summary(settings, imported)}</strong>
        <p class="note">
          {joinLabels(placeOf(race), time)}{" "}
          <OnDemand load={loadStakes} failed={null}>
            {(Stakes) => <Stakes state={race} />}
          </OnDemand>
        </p>
      </div>
      <a class="button primary" aria-describedby={description} {...linkTo(seatPath(code))}>
        {t.resume}
      </a>
    </li>
  );
}
