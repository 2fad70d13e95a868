import { linkTo } from "../browser/router";
import { OnDemand } from "../site/OnDemand";
import { t } from "./sentences";
import { useLive } from "./useLive";

// A card names its race's stakes, which would bring every mode's screens into the first page.
const loadCard = async () => (await import("./LiveRaceCard")).LiveRaceCard;

/** The public races in progress. With none, it takes no room. */
export function LiveRaces() {
  const races = useLive(10_000).live?.races ?? [];
  if (races.length === 0) return null;
  return (
    <OnDemand load={loadCard} failed={null}>
      {(LiveRaceCard) => (
        <section class="live-races" aria-label={t.liveNow}>
          <h2>{t.liveNow}</h2>
          <a {...linkTo("/tv")}>{t.watchOnTv}</a>
          <div>
            {races.map((race) => (
              <LiveRaceCard key={race.code} race={race} />
            ))}
          </div>
        </section>
      )}
    </OnDemand>
  );
}
