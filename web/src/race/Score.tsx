import { range } from "../game/cells";
import { Absence } from "../players/Absence";
import { Name } from "../players/Name";
import { PlayerName } from "../players/PlayerName";
import { everyone } from "../room/seats";
import type { State } from "../wire";
import { t } from "./sentences";

/** The races that each player has won in this room, or in its series, and the series' champion. */
export function Score({ state }: { state: State }) {
  const { bestOf } = state.settings;
  const players = everyone(state);
  const champion = players.find(({ id }) => id === state.champion);
  const scoreless = players.every(({ wins }) => wins === 0);
  if (scoreless || players.length < 2) return null;
  const ranked = players
    .filter(({ wins }) => wins > 0 || players.length <= 4)
    .sort((a, b) => b.wins - a.wins);
  const title = state.settings.sprint ? t.sprintsWon : t.score; // a sprint has a score of its own
  return (
    <section class="tally" aria-label={title}>
      {champion ? (
        <h2 class="champion">{t.champion(<Name of={champion} />, bestOf)}</h2>
      ) : (
        <h2>{bestOf ? t.bestOf(bestOf) : title}</h2>
      )}
      <dl>
        {ranked.slice(0, 6).map((player) => (
          <div key={player.id}>
            <dt>
              <PlayerName player={{ ...player, rating: 0 }}>
                {player.left && <Absence of={player} />}
              </PlayerName>
            </dt>
            <dd>
              {range(Math.ceil(bestOf / 2)).map((i) => (
                <i key={i} class={i < player.wins ? "won" : undefined} />
              ))}
              {player.wins}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
