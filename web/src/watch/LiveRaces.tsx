import { linkTo } from "../browser/router";
import { summary } from "../kinds/titles";
import { Stakes } from "../modes/Stakes";
import { Audience } from "../players/Audience";
import { PlayerName } from "../players/PlayerName";
import { standings } from "../players/standings";
import { pathTo } from "../room/address";
import { percent } from "../ui/format";
import type { LiveRace } from "../wire";
import { useLive } from "./useLive";

const lanesShown = 2;

/** The public races in progress. With none, it takes no room. */
export function LiveRaces() {
  const races = useLive(10_000).live?.races ?? [];
  if (races.length === 0) return null;
  return (
    <section class="live-races" aria-label="Live now">
      <h2>Live now</h2>
      <a {...linkTo("/tv")}>Watch the best on TV</a>
      <div>
        {races.map((race) => (
          <Race key={race.code} race={race} />
        ))}
      </div>
    </section>
  );
}

function Race({ race }: { race: LiveRace }) {
  const more = race.players.length - lanesShown;
  return (
    <a class="card" {...linkTo(pathTo({ code: race.code, watch: true }))}>
      <p class="note">
        <span>{summary(race.settings, race.imported)}</span> <Stakes state={race} />
        <Audience count={race.audience} />
      </p>
      {standings(race.players)
        .slice(0, lanesShown)
        .map((player) => (
          <div key={player.id} class="lane" style={{ "--progress": player.progress }}>
            <PlayerName player={player} />
            <span class="score">{percent(player.progress)}</span>
            <div class="track">
              <i />
            </div>
          </div>
        ))}
      {more > 0 && <small>and {more} more</small>}
    </a>
  );
}
