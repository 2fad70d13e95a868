import { Fragment } from "preact";
import { PlayerName } from "../players/PlayerName";
import { viewerFirst } from "../players/standings";
import type { State } from "../wire";
import { t } from "./sentences";

/** The sides of a match, the viewer first. */
export function Versus({ state: { players, you } }: { state: State }) {
  return (
    <p class="versus">
      {viewerFirst(players, you.id).map((player, i) => (
        <Fragment key={player.id}>
          {i > 0 && <small>{t.against}</small>}
          <PlayerName player={player} you={you.id} />
        </Fragment>
      ))}
    </p>
  );
}
