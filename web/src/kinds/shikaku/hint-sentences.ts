import type { Cell, Rect } from "../../game/cells";
import { list } from "../../text/intl";
import { plural } from "../../text/plural";

// The arguments of a hint's steps, as docs/shikaku.md lists them. Rows and columns count from 0.
/** A negative number is a "?". */
export type Clue = [row: number, col: number, number: number];
export type Obstacle = "edge" | "number" | "rectangle";
export type Edge = "top" | "bottom" | "left" | "right";
export type Corner = "top-left" | "top-right" | "bottom-left" | "bottom-right";

export interface Option {
  clue: Clue;
  rect: Rect;
}

export interface OnlyOption extends Option {
  obstacles: Obstacle[];
}

/** An option that leaves no way to cover `cell`. `stuck` is the clue in that cell, if it has one. */
interface FailedOption extends Option {
  cell: Cell;
  stuck?: Clue;
}

function span(line: string, first: number, count: number): string {
  return count === 1 ? `${line} ${first + 1}` : `${line}s ${first + 1} to ${first + count}`;
}

function place([row, col, height = 1, width = 1]: Cell | Rect): string {
  return `${span("row", row, height)}, ${span("column", col, width)}`;
}

function name([row, col, number]: Clue): string {
  return `${number < 0 ? '"?"' : number} at ${place([row, col])}`;
}

const cells = (count: number) => plural(count, { one: "1 cell", other: `${count} cells` });

const obstacleWords: Record<Obstacle, string> = {
  edge: "run off the board",
  number: "take in another number",
  rectangle: "overlap one already drawn",
};

function anyOther({ clue, obstacles }: OnlyOption): string {
  const outcomes = list(
    obstacles.map((obstacle) => obstacleWords[obstacle]),
    "disjunction",
  );
  return `Any other rectangle of ${cells(clue[2])} would ${outcomes}.`;
}

/** A sentence for each technique. */
export const t = {
  "forced-one": ({ clue }: Option) =>
    `The ${name(clue)} needs just one cell, so it is a rectangle by itself.`,
  "only-rectangle": (only: OnlyOption) =>
    only.clue[2] < 0
      ? `The ${name(only.clue)} has no free cell beside it, so it is a rectangle by itself.`
      : `The ${name(only.clue)} fits only in ${place(only.rect)}. ${anyOther(only)}`,
  "edge-squeeze": (only: OnlyOption & { edge: Edge }) =>
    `The ${only.edge} edge squeezes the ${name(only.clue)} into ${place(only.rect)}. ${anyOther(only)}`,
  "corner-squeeze": (only: OnlyOption & { corner: Corner }) =>
    `The ${only.corner.replace("-", " ")} corner squeezes the ${name(only.clue)} into ${place(only.rect)}. ${anyOther(only)}`,

  "only-reach": ({ clue, cell }: { clue: Clue; cell: Cell }) =>
    `Only the ${name(clue)} can reach ${place(cell)}, so it must cover that cell.`,
  "reserved-cells": ({ clue, rect }: Option) =>
    `However the ${name(clue)} is drawn, it covers ${place(rect)}, so other numbers must keep out.`,
  contradiction: ({ clue, rect, cell, stuck }: FailedOption) =>
    stuck
      ? `The ${name(clue)} cannot take ${place(rect)}, or the ${name(stuck)} would have no way to fit.`
      : `The ${name(clue)} cannot take ${place(rect)}, or no number could reach ${place(cell)}.`,
  "last-option": ({ clue, rect }: Option) => `That leaves the ${name(clue)} one way to fit: ${place(rect)}.`,

  suppose: ({ clue, rect }: Option) => `Suppose that the ${name(clue)} takes ${place(rect)}.`,
  "then-only-rectangle": ({ clue, rect }: Option) =>
    `Then the ${name(clue)} has one way to fit: ${place(rect)}.`,
  "then-only-reach": ({ clue, rect, cell }: Option & { cell: Cell }) =>
    `Then only the ${name(clue)} can reach ${place(cell)}, and in one way: ${place(rect)}.`,
  "dead-end": ({ clue, rect, cell, stuck }: FailedOption) =>
    stuck
      ? `Then the ${name(stuck)} has no way to fit. So the ${name(clue)} cannot take ${place(rect)}.`
      : `Then no number can reach ${place(cell)}. So the ${name(clue)} cannot take ${place(rect)}.`,

  reveal: ({ rect }: { rect: Rect }) =>
    `No short reasoning settles a rectangle here. The solution has one at ${place(rect)}.`,

  "no-number": ({ rect }: { rect: Rect }) =>
    `The rectangle at ${place(rect)} holds no number, and every rectangle needs one.`,
  "many-numbers": ({ rect, count }: { rect: Rect; count: number }) =>
    `The rectangle at ${place(rect)} holds ${count} numbers, and may hold only one.`,
  "wrong-area": ({ clue, rect }: Option) =>
    `The rectangle at ${place(rect)} has ${cells(rect[2] * rect[3])}, but its number asks for ${clue[2]}.`,
  overlap: ({ rect, shared }: { rect: Rect; shared: Rect }) =>
    `The rectangle at ${place(rect)} overlaps another at ${place(shared)}, and it is not part of the solution.`,
  "not-in-solution": ({ rect }: { rect: Rect }) =>
    `The rectangle at ${place(rect)} breaks no rule yet, but it is not part of the solution.`,
};
