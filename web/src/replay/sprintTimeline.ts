import { memoize } from "../game/memoize";
import { applyMove, newPlay, type Play } from "../game/play";
import type { Move, Puzzle } from "../game/rules";
import type { Contender } from "../players/contender";
import type { Run } from "../wire";
import { movesMade } from "./timeline";
import type { Scene } from "./useReplay";

/** How long a solved board is shown, in the race's own time. */
const solvedShownMs = 400;

/** One solved puzzle of a run. */
export interface Split {
  puzzle: Puzzle;
  /** The number of the move that solved it. */
  n: number;
  atMs: number;
  lengthMs: number;
}

function puzzleAt({ replay, puzzle }: Scene, index: number): Puzzle | undefined {
  return index === 0 ? puzzle : (replay.later?.[index - 1] as Puzzle | undefined);
}

/** A run's play after each number of moves, and its splits. A move that solves a puzzle leaves its solved board. */
export const playThrough = memoize((scene: Scene) =>
  memoize((run: Run) => {
    const { rules } = scene.kind;
    let play = newPlay(rules, scene.puzzle);
    const plays: Play[] = [play];
    const splits: Split[] = [];
    for (const [i, { move, atMs, score = 0 }] of run.moves.entries()) {
      play = applyMove(play, move as Move);
      plays.push(play);
      if (score === splits.length) continue;
      splits.push({ puzzle: play.puzzle, n: i + 1, atMs, lengthMs: atMs - (splits.at(-1)?.atMs ?? 0) });
      play = newPlay(rules, puzzleAt(scene, score) ?? play.puzzle);
    }
    return { plays, splits };
  }),
);

/** A sprinter's puzzle, board and score at a time in the race. */
export function sprinterAt(scene: Scene, run: Run, at: number): Partial<Contender> {
  const { plays, splits } = playThrough(scene)(run);
  const n = movesMade(run, { at });
  const solved = splits.filter((split) => split.n <= n);
  const last = solved.at(-1);
  const tally = { score: solved.length, ms: last?.atMs ?? 0 };
  const next = puzzleAt(scene, solved.length);
  const readingNext = next && last?.n === n && at > last.atMs + solvedShownMs;
  const play = readingNext ? newPlay(scene.kind.rules, next) : plays[n];
  return { tally, puzzle: play?.puzzle, board: play?.board, base: play?.base };
}
