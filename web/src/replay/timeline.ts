import { memoize } from "../game/memoize";
import { applyMove, newPlay, type Position } from "../game/play";
import type { Move, Puzzle, Rules } from "../game/rules";
import type { Replay, Run } from "../wire";

/** A time in a race. Moves can share a millisecond, so one run's count of moves may be given exactly. */
export interface Moment {
  at: number;
  exact?: { run: Run; n: number };
}

/** When the last racer stopped. */
export function lengthOf({ runs }: Replay): number {
  return Math.max(1, ...runs.flatMap((run) => [run.endedMs, run.moves.at(-1)?.atMs ?? 0]));
}

/** How many moves a run had made at a moment. */
export function movesMade(run: Run, { at, exact }: Moment): number {
  return exact?.run === run ? exact.n : run.moves.findLastIndex((move) => move.atMs <= at) + 1;
}

/** The moment just after a run's nth move. */
export function afterMove(run: Run, n: number): Moment {
  return { at: run.moves[n - 1]?.atMs ?? 0, exact: { run, n } };
}

/** One move on or back. Beyond a run's last move lies the end of the race. */
export function step(run: Run, moment: Moment, by: 1 | -1, length: number): Moment {
  const n = Math.max(0, movesMade(run, moment) + by);
  return n > run.moves.length ? { at: length } : afterMove(run, n);
}

export function progressAfter(run: Run, n: number): number {
  return run.moves[n - 1]?.progress ?? 0;
}

const histories = memoize((rules: Rules) =>
  memoize((puzzle: Puzzle) =>
    memoize((run: Run) => {
      let play = newPlay(rules, puzzle);
      const positions: Position[] = [play];
      for (const { move } of run.moves) {
        play = applyMove(play, move as Move);
        positions.push(play);
      }
      return positions;
    }),
  ),
);

/** A run's board and open trial after n moves. The run is played through once, when it is first looked at. */
export function positionAfter(rules: Rules, puzzle: Puzzle, run: Run, n: number): Position {
  return histories(rules)(puzzle)(run)[n] ?? newPlay(rules, puzzle);
}

/** Solvers by place, or else whoever won unsolved, then those who kept going by progress, then those who gave up. */
export const ranked = memoize(({ runs }: Replay): Run[] => {
  const tier = (run: Run) => run.place || runs.length + (run.status === "gave_up" ? 2 : 1);
  const reached = (run: Run) => progressAfter(run, run.moves.length);
  const outlasted = (run: Run) => Number(run.ending === "outlasted");
  return [...runs].sort(
    (a, b) => outlasted(b) - outlasted(a) || tier(a) - tier(b) || reached(b) - reached(a),
  );
});

const CELLS_AT_ONCE = 5000;

/** The leading runs, as many as can be drawn smoothly, with the chosen one always among them. */
export function onShow(runs: Run[], { width, height }: Puzzle, chosen?: Run): Run[] {
  const shown = runs.slice(0, Math.max(2, Math.floor(CELLS_AT_ONCE / (width * height))));
  return !chosen || shown.includes(chosen) ? shown : [...shown.slice(0, -1), chosen];
}
