import type { Move, Puzzle, Rules } from "./rules";

/** All that undo and redo bring back. */
export interface Position {
  board: unknown;
  /** The board on which the open trial began. Absent if none is open. */
  base?: unknown;
}

/** A position that undo or redo would bring back, and those beyond it. */
interface Step extends Position {
  /** The move across this step came from the same gesture as the move before it. */
  chained: boolean;
  /** The move across this step discarded a trial. */
  discards: boolean;
  rest?: Step;
}

/** A position and its history: the twin of the Go engine's game.Play. */
export interface Play extends Position {
  rules: Rules;
  puzzle: Puzzle;
  past?: Step;
  future?: Step;
}

export function newPlay(rules: Rules, puzzle: Puzzle): Play {
  return { rules, puzzle, board: rules.empty(puzzle) };
}

/** Plays a move. One that changes nothing is no step for undo, and keeps what redo would bring back. */
export function applyMove(play: Play, move: Move, chained = false): Play {
  const { rules, puzzle, board, base, past, future } = play;
  const step = (next: Position): Play => ({
    rules,
    puzzle,
    ...next,
    past: { board, base, chained, discards: move.op === "discard", rest: past },
  });
  const at = (position: Position) => ({ rules, puzzle, board: position.board, base: position.base });
  switch (move.op) {
    case "undo":
      return past ? { ...at(past), past: past.rest, future: { ...past, board, base, rest: future } } : play;
    case "redo":
      if (!future) return play;
      return { ...at(future), future: future.rest, past: { ...future, board, base, rest: past } };
    case "reset":
      return rules.blank(board) && !base ? play : step({ board: rules.empty(puzzle) });
    case "begin":
      return base ? play : step({ board, base: board });
    case "keep":
      return base ? step({ board }) : play;
    case "discard":
      return base ? step({ board: base }) : play;
    default: {
      const next = rules.apply(board, move);
      return next === board ? play : step({ board: next, base });
    }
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

/**
 * The boards that led to this one, latest first, without those of discarded trials. They are looked up only
 * as far as they are read.
 */
export function earlierBoards({ past }: Play): Iterable<unknown> {
  return {
    *[Symbol.iterator]() {
      let discarded = false;
      for (let step = past; step; step = step.rest) {
        discarded = step.discards || (discarded && step.base !== undefined);
        if (!discarded) yield step.board;
      }
    },
  };
}
