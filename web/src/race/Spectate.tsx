import { Rule } from "../board/Rule";
import { Drawing } from "../board/Sheet";
import type { Kind } from "../game/kind";
import type { Puzzle } from "../game/rules";
import { summary } from "../kinds/titles";
import { Roster } from "../lobby/Roster";
import { modeOf } from "../modes";
import { Stakes } from "../modes/Stakes";
import { BigLanes } from "../players/BigLanes";
import { Gallery } from "../players/Gallery";
import { Lanes } from "../players/Lanes";
import { viewerFirst } from "../players/standings";
import type { RoomProps } from "../room/props";
import { Leave, SeatNote } from "../room/Seat";
import { isHost } from "../room/seats";
import { duration } from "../text/format";
import { useSince } from "../ui/useSince";
import type { State } from "../wire";
import { Clock } from "./Clock";
import { Consequence } from "./Consequence";
import { Score } from "./Score";
import { t } from "./sentences";
import { Verdict } from "./Verdict";

/** A race in progress, for anyone who is not solving it: a spectator, a latecomer or a player who is done. */
export function Spectate({ room, state, kind, puzzle }: RoomProps & { kind: Kind; puzzle: Puzzle }) {
  const you = room.me?.id;
  const players = viewerFirst(state.players, you);
  const { openSeats, whyBoardsHidden, DuringRace } = modeOf(state);
  const hidden = players.every(({ board }) => board === undefined);
  const boardsNote = hidden ? whyBoardsHidden(state) : howLate(state);
  const elapsedMs = useSince(room.revealAt);
  return (
    <main class={you ? "stand" : "stand spectating"}>
      <section class="card">
        <Verdict state={state} />
        <Consequence state={state} />
        <div class="live">
          <p class="note">
            {summary(state.settings, state.imported)} <Stakes state={state} />
          </p>
          <Clock revealAt={room.revealAt} settings={state.settings} />
        </div>
        {boardsNote && <p class="callout boards-note">{boardsNote}</p>}
        {!hidden && <Lanes players={players} you={you} linked />}
        <Score state={state} />
        <SeatNote room={room} state={state} openSeats={openSeats} />
        {DuringRace && <DuringRace room={room} state={state} />}
        <Rule kind={kind} />
        {hidden && !state.settings.sprint && (
          <details class="more">
            <summary>{t.thePuzzle}</summary>
            <Drawing kind={kind} puzzle={puzzle} board={kind.rules.empty(puzzle)} />
          </details>
        )}
        {isHost(state) && (
          <details class="more">
            <summary>{t.players}</summary>
            <Roster room={room} state={state} />
          </details>
        )}
        <Leave room={room} />
      </section>
      {hidden ? (
        <BigLanes players={players} you={you} elapsedMs={state.settings.untimed ? undefined : elapsedMs} />
      ) : (
        <Gallery kind={kind} puzzle={puzzle} players={players} you={you} />
      )}
    </main>
  );
}

/** Nothing where the boards are live for everyone. */
function howLate({ boards, settings, you }: State): string | undefined {
  if (boards === "delayed") return t.boards.delayed(duration(settings.boardDelaySeconds ?? 0));
  return you.key === "accepted" ? t.boards.commentator : undefined;
}
