// What TV shows next, and when it cuts. Its aim is to have boards in motion at all times.
import type { Live, LiveRace, Replay } from "../wire";

export type Programme =
  | { type: "live"; code: string }
  /** A `repeat` has been on before, as a replay or live. */
  | { type: "replay"; id: string; repeat: boolean };

export interface Guide {
  live: Live;
  /** The replays that have been on, the least recent first. */
  aired: string[];
  /** The codes of the races in which nobody has moved for a long while. */
  stalled: Set<string>;
}

function inMotion(race: LiveRace, { stalled }: Guide): boolean {
  return !race.boardsHidden && !stalled.has(race.code);
}

/** Newest first. A node of the first release offers one replay, and does not add it to the list. */
function replaysOf({ replays = [], replay }: Live): string[] {
  return replay && !replays.includes(replay) ? [replay, ...replays] : replays;
}

/** The best live race with moving boards, or the newest replay not yet on, or a repeat, or any live race. */
export function bestProgramme(guide: Guide): Programme | undefined {
  const { live, aired } = guide;
  const moving = live.races.find((race) => inMotion(race, guide));
  if (moving) return { type: "live", code: moving.code };
  const replays = replaysOf(live);
  const unaired = replays.find((id) => !aired.includes(id));
  if (unaired) return { type: "replay", id: unaired, repeat: false };
  const longestAgo = aired.find((id) => replays.includes(id));
  if (longestAgo) return { type: "replay", id: longestAgo, repeat: true };
  const [race] = live.races;
  return race && { type: "live", code: race.code };
}

/** Whether to leave a programme before its end. `finishing` says that a replay is in its last moments. */
export function shouldCut(current: Programme, finishing: boolean, guide: Guide): boolean {
  const best = bestProgramme(guide);
  const liveBoards = guide.live.races.some((race) => inMotion(race, guide));
  if (current.type === "live") {
    // A race that has left the list is over, and its result stays up for a while.
    const race = guide.live.races.find(({ code }) => code === current.code);
    return race !== undefined && !inMotion(race, guide) && (liveBoards || best?.type === "replay");
  }
  if (!current.repeat) return liveBoards && !finishing;
  return liveBoards || (best?.type === "replay" && !best.repeat && !finishing);
}

const LEAD_IN_MS = 2000;
const AFTER_WIN_MS = 30_000;
const LONGEST_LEAD_UP_MS = 5 * 60_000;

/** The part of a race to air: from its first move, or the last minutes of a long one, to soon after it was won. */
export function airedPart({ runs }: Replay): { from: number; to: number } {
  // A sprint is open to its end.
  if (runs[0]?.tally) return { from: 0, to: Math.max(...runs.map((run) => run.endedMs)) };
  const firstMove = Math.min(...runs.map((run) => run.moves[0]?.atMs ?? Infinity));
  const lastMove = Math.max(0, ...runs.map((run) => run.moves.at(-1)?.atMs ?? 0));
  const won = runs.find((run) => run.place === 1)?.endedMs ?? lastMove;
  const from = Math.max(0, Math.min(firstMove, won) - LEAD_IN_MS, won - LONGEST_LEAD_UP_MS);
  return { from, to: Math.max(won, Math.min(lastMove, won + AFTER_WIN_MS)) };
}
