import { allCells, type Cell, cellsOf, contains, type Rect } from "../../game/cells";
import { memoize } from "../../game/memoize";
import type { Puzzle, Rules } from "../../game/rules";
import type { Violation } from "../../wire";
import { type EdgeMarks, type EdgesMove, markEdges } from "./edges";

export interface ShikakuPuzzle extends Puzzle {
  /** A negative number is a "?": any area. */
  clues: [row: number, col: number, area: number][];
}

/** Rectangles in the order drawn. The wire has only those, so a board has edge marks only if it was built from moves. */
export type ShikakuBoard = Rect[] & { edges?: EdgeMarks };
export type ShikakuMove = { op: "draw"; rect: Rect } | { op: "erase"; cell: Cell } | EdgesMove;

const numbers = memoize(
  ({ clues, width }: ShikakuPuzzle) => new Map(clues.map(([r, c, n]) => [r * width + c, n])),
);

export function clueAt(puzzle: ShikakuPuzzle, [row, col]: Cell): number | undefined {
  return numbers(puzzle).get(row * puzzle.width + col);
}

export function topmostAt(board: ShikakuBoard, cell: Cell): number {
  return board.findLastIndex((rect) => contains(rect, cell));
}

export function indexOfBounds(board: ShikakuBoard, bounds: Rect): number {
  return board.findIndex((rect) => rect.every((n, i) => n === bounds[i]));
}

function overlap(a: Rect, b: Rect): boolean {
  return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
}

/** The rules that one of the board's rectangles breaks. */
export function faults(puzzle: ShikakuPuzzle, board: ShikakuBoard, rect: Rect): string[] {
  const found = board.some((other) => other !== rect && overlap(rect, other)) ? ["overlap"] : [];
  const [clue, second] = cellsOf(rect).flatMap((cell) => clueAt(puzzle, cell) ?? []);
  if (clue === undefined) found.push("no-number");
  else if (second !== undefined) found.push("many-numbers");
  else if (clue >= 0 && clue !== rect[2] * rect[3]) found.push("wrong-area");
  return found;
}

function boardOf(rects: Rect[], edges: EdgeMarks | undefined): ShikakuBoard {
  return edges?.size ? Object.assign(rects, { edges }) : rects;
}

export const rules: Rules<ShikakuPuzzle, ShikakuBoard, ShikakuMove> = {
  empty: () => [],
  includes: (board, other) => other.every((rect) => indexOfBounds(board, rect) >= 0),
  blank: (board) => board.length === 0 && !board.edges,

  apply(board, move) {
    if (move.op === "edges") {
      const edges = markEdges(board.edges, move);
      return edges === board.edges ? board : boardOf([...board], edges);
    }
    const gone = move.op === "draw" ? indexOfBounds(board, move.rect) : topmostAt(board, move.cell);
    if (gone >= 0) return boardOf(board.toSpliced(gone, 1), board.edges);
    return move.op === "draw" ? boardOf([...board, [...move.rect]], board.edges) : board;
  },

  judge(puzzle, board) {
    const violations: Violation[] = [];
    const covered = new Uint8Array(puzzle.width * puzzle.height);
    let sound = 0;
    for (const rect of board) {
      for (const [row, col] of cellsOf(rect)) covered[row * puzzle.width + col] = 1;
      const broken = faults(puzzle, board, rect);
      violations.push(...broken.map((rule) => ({ rule, cells: cellsOf(rect) })));
      if (broken.length === 0) sound += rect[2] * rect[3];
    }
    const bare = allCells(puzzle).filter(([row, col]) => !covered[row * puzzle.width + col]);
    return {
      violations,
      unmet: bare.length > 0 ? [{ rule: "uncovered", cells: bare }] : [],
      progress: sound / (puzzle.width * puzzle.height),
      solved: violations.length === 0 && bare.length === 0,
    };
  },
};

/** The cells of the new rectangles or, if there are none, of those that were erased. */
export function changedCells(_: ShikakuPuzzle, before: ShikakuBoard, after: ShikakuBoard): Cell[] {
  const drawn = after.filter((rect) => indexOfBounds(before, rect) < 0);
  const erased = before.filter((rect) => indexOfBounds(after, rect) < 0);
  return (drawn.length > 0 ? drawn : erased).flatMap(cellsOf);
}
