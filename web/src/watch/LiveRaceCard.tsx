import { linkTo } from "../browser/router";
import { summary } from "../kinds/titles";
import { Stakes } from "../modes/Stakes";
import { Audience } from "../players/Audience";
import { coloured } from "../players/colour";
import { outcome } from "../players/labels";
import { PlayerName } from "../players/PlayerName";
import { standings } from "../players/standings";
import { watchPath } from "../room/address";
import { namesakeTagger } from "../text/namesakes";
import type { LiveRace } from "../wire";
import { t } from "./sentences";

const lanesShown = 2;

/** A link to a race in progress, with its leaders' lanes. */
export function LiveRaceCard({ race }: { race: LiveRace }) {
  const more = race.players.length - lanesShown;
  return (
    <a class="card" {...linkTo(watchPath(race.code))}>
      <p class="note">
        <span>{summary(race.settings, race.imported)}</span> <Stakes state={race} />
        <Audience count={race.audience} />
      </p>
      {standings(race.players.map(namesakeTagger(race.players)))
        .slice(0, lanesShown)
        .map((player) => (
          <div
            key={player.id}
            class="lane"
            style={{ "--progress": player.progress }}
            {...coloured(player.colour)}
          >
            <PlayerName player={player} />
            <span class="score">{outcome(player)}</span>
            <div class="track">
              <i />
            </div>
          </div>
        ))}
      {more > 0 && <small>{t.morePlayers(more)}</small>}
    </a>
  );
}
