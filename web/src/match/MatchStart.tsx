import { Rule } from "../board/Rule";
import { summary } from "../kinds/titles";
import { MakingPuzzle } from "../room/MakingPuzzle";
import type { StartProps } from "../room/props";
import { Leave } from "../room/Seat";
import { t } from "./sentences";
import { Versus } from "./Versus";

/** In place of the lobby for a quick match, which starts by itself once its players are here. */
export function MatchStart({ room, state, kind, stakes }: StartProps) {
  const absent = state.players.some((player) => player.away);
  return (
    <main class="countdown">
      <h1>
        {summary(state.settings)} {stakes}
      </h1>
      <Versus state={state} />
      <p class="note" role="status">
        {absent ? t.waitingForPlayers(state.players.length) : <MakingPuzzle />}
      </p>
      <Rule kind={kind} />
      <Leave room={room} />
    </main>
  );
}
