import type { Move, Puzzle, Rules } from "./rules";

/** A board that undo or redo would bring back, and those beyond it. */
interface Step {
  board: unknown;
  /** The move across this step came from the same gesture as the move before it. */
  chained: boolean;
  rest?: Step;
}

/** A board and its history: the twin of the Go engine's game.Play. */
export interface Play {
  rules: Rules;
  puzzle: Puzzle;
  board: unknown;
  past?: Step;
  future?: Step;
}

export function newPlay(rules: Rules, puzzle: Puzzle): Play {
  return { rules, puzzle, board: rules.empty(puzzle) };
}

/** Plays a move. One that changes nothing is no step for undo, and keeps what redo would bring back. */
export function applyMove(play: Play, move: Move, chained = false): Play {
  const { rules, puzzle, board, past, future } = play;
  const step = (next: unknown): Play =>
    next === board ? play : { rules, puzzle, board: next, past: { board, chained, rest: past } };
  switch (move.op) {
    case "undo":
      if (!past) return play;
      return { ...play, board: past.board, past: past.rest, future: { ...past, board, rest: future } };
    case "redo":
      if (!future) return play;
      return { ...play, board: future.board, future: future.rest, past: { ...future, board, rest: past } };
    case "reset":
      return rules.blank(board) ? play : step(rules.empty(puzzle));
    default:
      return step(rules.apply(board, move));
  }
}

/** The moves that take back the last gesture, which may have made several. */
export function undoMoves({ past }: Play): Move[] {
  const moves: Move[] = [];
  for (let step = past; step; step = step.chained ? step.rest : undefined) moves.push({ op: "undo" });
  return moves;
}

/** The moves that bring back the gesture last undone. */
export function redoMoves({ future }: Play): Move[] {
  const moves: Move[] = [];
  for (let step = future; step; step = step.rest?.chained ? step.rest : undefined) moves.push({ op: "redo" });
  return moves;
}

/** The boards that undo would bring back, latest first. They are looked up only as far as they are read. */
export function earlierBoards({ past }: Play): Iterable<unknown> {
  return {
    *[Symbol.iterator]() {
      for (let step = past; step; step = step.rest) yield step.board;
    },
  };
}
