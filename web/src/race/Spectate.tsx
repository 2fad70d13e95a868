import { Rule } from "../board/Rule";
import type { Kind } from "../game/kind";
import type { Puzzle } from "../game/rules";
import { summary } from "../kinds/titles";
import { Roster } from "../lobby/Roster";
import { modeOf } from "../modes";
import { Stakes } from "../modes/Stakes";
import { Gallery } from "../players/Gallery";
import { Lanes } from "../players/Lanes";
import { viewerFirst } from "../players/standings";
import { Leave, SeatNote } from "../room/Seat";
import { isHost, type RoomProps } from "../room/seats";
import { useSince } from "../ui/useSince";
import { Clock } from "./Clock";
import { Consequence } from "./Consequence";
import { Score } from "./Score";
import { t } from "./sentences";
import { Verdict } from "./Verdict";

/** A race in progress, for anyone who is not solving it: a spectator, a latecomer or a player who is done. */
export function Spectate({ room, state, kind, puzzle }: RoomProps & { kind: Kind; puzzle: Puzzle }) {
  const you = room.me?.id;
  const players = viewerFirst(state.players, you);
  const { openSeats, DuringRace } = modeOf(state);
  const showsPace = !state.settings.untimed && players.every(({ board }) => board === undefined);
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
        <Lanes players={players} you={you} elapsedMs={showsPace ? elapsedMs : undefined} linked />
        <Score state={state} />
        <SeatNote room={room} state={state} openSeats={openSeats} />
        {DuringRace && <DuringRace room={room} state={state} />}
        <Rule kind={kind} />
        {isHost(state) && (
          <details class="more">
            <summary>{t.players}</summary>
            <Roster room={room} state={state} />
          </details>
        )}
        <Leave room={room} />
      </section>
      <Gallery kind={kind} puzzle={puzzle} players={players} you={you} rated={state.counts} />
    </main>
  );
}
