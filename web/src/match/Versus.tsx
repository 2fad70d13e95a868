import { PlayerName } from "../players/PlayerName";
import type { State } from "../wire";

/** The two sides of a match, the viewer first. */
export function Versus({ state: { players, you } }: { state: State }) {
  const [one, other] = players[1]?.id === you.id ? [...players].reverse() : players;
  return (
    <p class="versus">
      {one && <PlayerName player={one} you={you.id} />}
      {other && <small>against</small>}
      {other && <PlayerName player={other} />}
    </p>
  );
}
