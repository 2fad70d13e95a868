import type { Violation } from "../wire";
import type { Size } from "./cells";

/** What every puzzle record has. */
export interface Puzzle extends Size {
  kind: string;
}

export interface Move {
  op: string;
}

export interface Judgement {
  /** What is certainly wrong. */
  violations: Violation[];
  /** What is only unfinished. */
  unmet: Violation[];
  progress: number;
  solved: boolean;
}

/**
 * The browser's copy of a kind's rules, which must agree exactly with the Go engine's. Puzzles, boards
 * and moves are their wire forms, and are never changed in place.
 */
export interface Rules<P extends Puzzle = Puzzle, B = unknown, M extends Move = Move> {
  empty(puzzle: P): B;
  blank(board: B): boolean;
  /** Returns the very same board when the move changes nothing. */
  apply(board: B, move: M): B;
  /** Whether a board has every mark of another. Marks that hints take no notice of are left out. */
  includes(board: B, other: B): boolean;
  judge(puzzle: P, board: B): Judgement;
}
