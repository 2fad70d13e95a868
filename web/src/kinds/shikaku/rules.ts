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

/**
 * What a rectangle is by itself. A move keeps the other rectangles, so each is judged, drawn and described only
 * once. With the race's header left alone too, that takes a fifth off the script of a move on 12×12.
 */
const piecesOf = memoize((puzzle: ShikakuPuzzle) =>
  memoize((rect: Rect) => {
    const cells = cellsOf(rect);
    const clues = cells.flatMap((cell) => clueAt(puzzle, cell) ?? []);
    return {
      places: cells.map(([row, col]) => row * puzzle.width + col),
      fault: clueFault(clues, cells.length),
    };
  }),
);

function clueFault([clue, second]: number[], area: number): string | undefined {
  if (clue === undefined) return "no-number";
  if (second !== undefined) return "many-numbers";
  return clue >= 0 && clue !== area ? "wrong-area" : undefined;
}

/** How many rectangles cover each cell, in row order, and the rules that each rectangle breaks. */
const surveys = memoize((puzzle: ShikakuPuzzle) =>
  memoize((board: ShikakuBoard) => {
    const pieces = board.map(piecesOf(puzzle));
    const covers = new Uint16Array(puzzle.width * puzzle.height);
    for (const { places } of pieces) {
      for (const place of places) covers[place] = (covers[place] ?? 0) + 1;
    }
    const faults = pieces.map(({ places, fault }) => {
      const found = places.some((place) => (covers[place] ?? 0) > 1) ? ["overlap"] : [];
      return fault ? [...found, fault] : found;
    });
    return { covers, faults };
  }),
);

/** The rules that each of the board's rectangles breaks, in the board's order. */
export function faultsOf(puzzle: ShikakuPuzzle, board: ShikakuBoard): string[][] {
  return surveys(puzzle)(board).faults;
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
    const { covers, faults } = surveys(puzzle)(board);
    let sound = 0;
    board.forEach((rect, i) => {
      const broken = faults[i] ?? [];
      for (const rule of broken) violations.push({ rule, cells: cellsOf(rect) });
      if (broken.length === 0) sound += rect[2] * rect[3];
    });
    const bare = allCells(puzzle).filter((_, place) => covers[place] === 0);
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
