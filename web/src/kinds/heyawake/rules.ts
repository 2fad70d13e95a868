import { allCells, type Cell, groups, range } from "../../game/cells";
import { memoize } from "../../game/memoize";
import type { Judgement, Rules } from "../../game/rules";
import { type HeyawakePuzzle, type RunRule, roomsOf, runsOf } from "./layout";

/** A string a row: "." white, "#" black, "o" a dot. */
export type HeyawakeBoard = string[];
export type Mark = "white" | "black" | "dot";

export interface HeyawakeMove {
  op: "set";
  cells: Cell[];
  to: Mark;
}

const letters = { white: ".", black: "#", dot: "o" };

export function markAt(board: HeyawakeBoard, cell: Cell): Mark {
  const letter = board[cell[0]]?.[cell[1]];
  return letter === letters.black ? "black" : letter === letters.dot ? "dot" : "white";
}

/** A stroke makes its board twice, as a preview and as a move. One object for both is judged and drawn once. */
let lastMade: HeyawakeBoard = [];

export function apply(board: HeyawakeBoard, { cells, to }: HeyawakeMove): HeyawakeBoard {
  if (cells.every((cell) => markAt(board, cell) === to)) return board;
  const rows = [...board];
  for (const [row, col] of cells) {
    const line = rows[row];
    if (line) rows[row] = line.slice(0, col) + letters[to] + line.slice(col + 1);
  }
  if (rows.join() !== lastMade.join()) lastMade = rows;
  return lastMade;
}

function includes(board: HeyawakeBoard, other: HeyawakeBoard): boolean {
  return other.every((line, row) =>
    [...line].every((letter, col) => letter === letters.white || letter === board[row]?.[col]),
  );
}

function judge(puzzle: HeyawakePuzzle, board: HeyawakeBoard, runs: Cell[][]): Judgement {
  const black = (cell: Cell) => markAt(board, cell) === "black";
  const dot = (cell: Cell) => markAt(board, cell) === "dot";
  const dotted = (run: Cell[]) => run.every(dot);
  const named = (rule: string, found: Cell[][]) => found.map((cells) => ({ rule, cells }));

  const everywhere = allCells(puzzle);
  const counted = roomsOf(puzzle).flatMap(({ cells, clue = -1 }) =>
    clue < 0 ? [] : [{ cells, clue, blacks: cells.filter(black) }],
  );
  const regions = groups(
    everywhere.filter((cell) => !black(cell)),
    puzzle,
  );
  const largest = regions.reduce((best, region) => (region.length > best.length ? region : best), []);
  const open = runs.filter((run) => !run.some(black));

  const broken = [
    ...named(
      "touching",
      groups(everywhere.filter(black), puzzle).filter((group) => group.length > 1),
    ),
    ...named(
      "too-many",
      counted.filter((room) => room.blacks.length > room.clue).map((room) => room.blacks),
    ),
    ...named(
      "cut-off",
      regions.filter((region) => region !== largest),
    ),
  ];
  const violations = [...broken, ...named("run", open.filter(dotted))];
  const unmet = [
    ...named(
      "too-few",
      counted.filter((room) => room.blacks.length < room.clue).map((room) => room.cells),
    ),
    ...named(
      "run",
      open.filter((run) => !dotted(run)),
    ),
  ];
  const solved = violations.length === 0 && unmet.length === 0;

  // Progress is the share of the empty board's unmet runs and counts now met, less what is broken.
  const wanting = counted.filter((room) => room.clue > 0);
  const total = runs.length + wanting.length;
  const met = runs.length - open.length + wanting.filter((room) => room.blacks.length === room.clue).length;
  const progress = solved ? 1 : Math.max(0, met - broken.length) / Math.max(1, total);
  return { violations, unmet, progress, solved };
}

export function rulesUnder(runRule: RunRule): Rules<HeyawakePuzzle, HeyawakeBoard, HeyawakeMove> {
  const runs = memoize((puzzle: HeyawakePuzzle) => runsOf(puzzle, runRule));
  return {
    empty: ({ width, height }) => range(height).map(() => letters.white.repeat(width)),
    blank: (board) => board.every((row) => row === letters.white.repeat(row.length)),
    apply,
    includes,
    judge: (puzzle, board) => judge(puzzle, board, runs(puzzle)),
  };
}

export function changedCells(puzzle: HeyawakePuzzle, before: HeyawakeBoard, after: HeyawakeBoard): Cell[] {
  return allCells(puzzle).filter((cell) => markAt(before, cell) !== markAt(after, cell));
}
