import type { Violation } from "../wire";
import type { Cell } from "./cells";
import type { Kind } from "./kind";
import { memoize } from "./memoize";
import type { Judgement, Puzzle, Rules } from "./rules";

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

export function place([row, col]: Cell): string {
  return `Row ${row + 1}, column ${col + 1}`;
}

export function located({ text, cells: [first] }: Finding): string {
  return first ? `${place(first)}: ${text}` : text;
}

/** "1 cell", "2 cells". */
export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}
