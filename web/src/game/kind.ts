import type { ComponentChildren } from "preact";
import type { Violation } from "../wire";
import type { Cell } from "./cells";
import type { Judgement, Move, Puzzle, Rules } from "./rules";
import type { Stroke } from "./stroke";

/** One position of the switch under the board. */
export interface Tool {
  id: string;
  label: string;
  /** It works on the grid lines, so its strokes have a `trail`. */
  onLines?: boolean;
  /** Its own line of help for a finger, a mouse and the keys, in place of the kind's. */
  help?: { touch: string; mouse: string; keys: string };
}

export interface Scene<P, B> {
  puzzle: P;
  board: B;
  judgement: Judgement;
  /** The board on which an open trial began. Marks that it lacks are drawn as the trial's. */
  base?: B;
}

/** All that the client knows about one kind of puzzle. */
export interface Kind<P extends Puzzle = Puzzle, B = unknown, M extends Move = Move> {
  name: string;
  title: string;
  /** Tells apart kinds with one title, or else sums the kind up. */
  subtitle: string;
  /** The goal, in a sentence. */
  goal: string;
  /** The controls in a line, for a finger and for a mouse. */
  howTo: { touch: string; mouse: string };
  /** The keys, in a line. */
  keyHelp: string;
  /** The tool that each key uses on the selection, by its lower-case name. "mode" is the one chosen. */
  keys: Record<string, string>;
  /** The rule to keep on screen during a race, and its picture. */
  rule: { name: string; text: string; picture(): ComponentChildren };
  /** A finished board to show the kind by. */
  sample: { puzzle: P; board: B };
  rules: Rules<P, B, M>;
  tools: [Tool, ...Tool[]];
  /** What replaces the fields above where the solver's tools may be used. */
  withSolverTools?: Pick<Kind, "tools" | "keys">;
  /** The moves that a stroke makes if it ends now. `earlier` has the boards before this one, latest first. */
  moves(board: B, stroke: Stroke, earlier: Iterable<B>, puzzle: P): M[];
  /** The board to show while a stroke lasts. */
  preview(board: B, stroke: Stroke, earlier: Iterable<B>): B;
  /** Draws clues and marks as SVG, at CELL units a cell. */
  draw(scene: Scene<P, B>): ComponentChildren;
  /** Draws what a stroke would do, where `preview` does not show it. */
  drawStroke?(puzzle: P, board: B, stroke: Stroke): ComponentChildren;
  /** The cells that the moves between two boards were made on. */
  changedCells(puzzle: P, before: B, after: B): Cell[];
  /** What each cell holds, in words. */
  describe(puzzle: P, board: B): (cell: Cell) => string;
  /** A broken or unmet rule, in a sentence. */
  explain(puzzle: P, board: B, violation: Violation): string;
  /** Whether a player could take this board for finished. */
  looksComplete(scene: Scene<P, B>): boolean;
}
