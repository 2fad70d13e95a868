import type { Puzzle } from "../game/rules";
import { kindNamed } from "../kinds";
import { Gallery } from "../players/Gallery";
import { standings } from "../players/standings";
import type { RoomClient } from "../room/client";
import { duration, joinLabels } from "../text/format";
import type { Player, Round, State } from "../wire";
import { t } from "./sentences";
import { useThrottled } from "./useThrottled";

/** More could not be read from the back of a room. */
const mostBoards = 6;
const selectionHoldMs = 5000;

/** Says whether a heat's boards are live or late. */
export function boardDelayLabel({ boards, settings }: State): string | undefined {
  if (boards === "live") return t.liveBoards;
  return boards === "delayed" ? t.delayedBoards(duration(settings.boardDelaySeconds ?? 0)) : undefined;
}

/** The leading boards of one heat, or those of each match of the finals. */
export function Boards({ round, rooms }: { round: Round; rooms: RoomClient[] }) {
  const state = rooms.find((room) => room.state)?.state;
  const heat = round.heats.findIndex(({ room }) => room === state?.code);
  const heatName = !round.stage && round.heats.length > 1 && heat >= 0 && t.heat(heat + 1);
  return (
    <div class="big-boards">
      <p class="big-boards-label" data-sight={state?.boards}>
        {joinLabels(heatName, state && boardDelayLabel(state), state?.you.key === "refused" && t.keyRefused)}
      </p>
      <div data-rooms={rooms.length}>
        {rooms.map((room) => (
          <HeatBoards key={room.address.code} room={room} />
        ))}
      </div>
    </div>
  );
}

/** The ids of those worth watching: the leaders who are still solving, and then the finishers. */
function worthWatching(players: Player[]): string[] {
  const ranked = standings(players).filter(({ board }) => board !== undefined);
  const solving = ranked.filter(({ status, away }) => status === "solving" && !away);
  return [...new Set([...solving, ...ranked])].slice(0, mostBoards).map(({ id }) => id);
}

function HeatBoards({ room: { state, status } }: { room: RoomClient }) {
  const players = state?.players ?? [];
  const selection = useThrottled(worthWatching(players).sort().join() || undefined, selectionHoldMs);
  const shown = selection?.split(",");
  const puzzle = state?.puzzle as Puzzle | undefined;
  const kind = puzzle && kindNamed(puzzle.kind);
  if (status === "spoiler") return <p>{t.boardsWithheld}</p>;
  if (state?.boards === "hidden") return <p>{t.boardsHidden}</p>;
  if (!kind || !shown) return <p>{t.boardsWaiting}</p>;
  return (
    <div>
      <Gallery
        kind={kind}
        puzzle={puzzle}
        players={players.map((player) =>
          shown.includes(player.id) ? player : { ...player, board: undefined },
        )}
      />
    </div>
  );
}
