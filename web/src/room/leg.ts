import type { Puzzle } from "../game/rules";
import type { State } from "../wire";
import type { Entry } from "./journal";

/** The puzzle that a player is on. A race has one leg, and a sprint has one for each puzzle. */
export interface Leg {
  puzzle: Puzzle;
  /** How many puzzles came before. */
  index: number;
  /** How many of the player's moves were made on those. */
  movesBefore: number;
}

/** Keeps the puzzle object of the same race's `known` leg if it can, so that a reconnect leaves the board alone. */
export function legOf({ puzzle: first, you }: State, known?: Leg): Leg {
  const { puzzleIndex: index = 0, movesBefore = 0 } = you;
  const puzzle = known?.index === index ? known.puzzle : ((you.puzzle ?? first) as Puzzle);
  return { puzzle, index, movesBefore };
}

/** The entries that make a leg's board. A journal has those of later legs if the store has lost the end of a log. */
export function entriesOf(leg: Leg, journal: Entry[]): Entry[] {
  return journal.slice(leg.movesBefore).filter(({ puzzleIndex = 0 }) => puzzleIndex <= leg.index);
}
