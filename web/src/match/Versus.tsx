import { Fragment } from "preact";
import { PlayerName } from "../players/PlayerName";
import { viewerFirst } from "../players/standings";
import type { State } from "../wire";

/** The sides of a match, the viewer first. */
export function Versus({ state: { players, you } }: { state: State }) {
  return (
    <p class="versus">
      {viewerFirst(players, you.id).map((player, i) => (
        <Fragment key={player.id}>
          {i > 0 && <small>against</small>}
          <PlayerName player={player} you={you.id} />
        </Fragment>
      ))}
    </p>
  );
}
