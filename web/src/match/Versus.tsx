import { Fragment } from "preact";
import { Absence } from "../players/Absence";
import { PlayerName } from "../players/PlayerName";
import { viewerFirst } from "../players/standings";
import type { State } from "../wire";
import { Quota } from "./Quota";
import { t } from "./sentences";

/** The sides of a match, the viewer first. */
export function Versus({ state }: { state: State }) {
  const { players, you } = state;
  return (
    <>
      <p class="versus">
        {viewerFirst(players, you.id).map((player, i) => (
          <Fragment key={player.id}>
            {i > 0 && <small>{t.against}</small>}
            <PlayerName player={player} you={you.id}>
              <Absence of={player} />
            </PlayerName>
          </Fragment>
        ))}
      </p>
      <Quota state={state} />
    </>
  );
}
