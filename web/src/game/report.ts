import type { Violation } from "../wire";
import type { Cell } from "./cells";
import type { Kind } from "./kind";
import { memoize } from "./memoize";
import type { Judgement, Puzzle, Rules } from "./rules";
import { t } from "./sentences";

const judgements = memoize((rules: Rules) =>
  memoize((puzzle: Puzzle) => memoize((board: object) => rules.judge(puzzle, board))),
);

/** Judges a board once, however many parts of the screen ask. */
export function judged(rules: Rules, puzzle: Puzzle, board: unknown): Judgement {
  return judgements(rules)(puzzle)(board as object);
}

/** Something wrong or missing, in words. */
export interface Finding {
  text: string;
  cells: Cell[];
}

export interface Report {
  solved: boolean;
  faults: Finding[];
  /** Worked out on demand, since an empty board has hundreds. */
  unmet(): Finding[];
  /** Why a board that looks complete is not. */
  nearMiss?: string;
}

export function reportOn(kind: Kind, puzzle: Puzzle, board: unknown): Report {
  const judgement = judged(kind.rules, puzzle, board);
  const { solved, violations, unmet } = judgement;
  const finding = (found: Violation) => ({ text: kind.explain(puzzle, board, found), cells: found.cells });
  const first = violations[0] ?? unmet[0];
  return {
    solved,
    faults: violations.map(finding),
    unmet: () => unmet.map(finding),
    nearMiss: first && kind.looksComplete({ puzzle, board, judgement }) ? located(finding(first)) : undefined,
  };
}

/** A text about a cell, after the cell's row and column. */
export function atCell([row, col]: Cell, text: string): string {
  return t.atCell(row + 1, col + 1, text);
}

/** A finding's text, after the place of its first cell. */
export function located({ text, cells: [first] }: Finding): string {
  return first ? atCell(first, text) : text;
}
