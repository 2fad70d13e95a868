import { allCells, type Cell, cellsOf, type Rect } from "../../game/cells";
import type { Scene } from "../../game/kind";
import { memoize } from "../../game/memoize";
import type { Violation } from "../../wire";
import { edgeBeside, isMarked, sides } from "./edges";
import { clueAt, type ShikakuBoard, type ShikakuPuzzle, topmostAt } from "./rules";
import { t } from "./sentences";

/** What every cell says while it is bare, and what the cells of a rectangle say. A move rewords only its own. */
const descriptions = memoize((puzzle: ShikakuPuzzle) => ({
  bare: allCells(puzzle).map((cell) => t.cell(clueAt(puzzle, cell), undefined)),
  under: memoize((rect: Rect) =>
    cellsOf(rect).map((cell) => ({
      place: cell[0] * puzzle.width + cell[1],
      text: t.cell(clueAt(puzzle, cell), rect),
    })),
  ),
}));

export function describe(puzzle: ShikakuPuzzle, board: ShikakuBoard): (cell: Cell) => string {
  const { bare, under } = descriptions(puzzle);
  const texts = [...bare];
  for (const rect of board) {
    for (const { place, text } of under(rect)) texts[place] = text;
  }
  return (cell) => {
    const said = texts[cell[0] * puzzle.width + cell[1]] ?? "";
    const marked = board.edges ? sides.filter((side) => isMarked(board.edges, edgeBeside(cell, side))) : [];
    return marked.length > 0 ? t.cellWithEdgeMarks(said, marked) : said;
  };
}

export function explain(puzzle: ShikakuPuzzle, _: ShikakuBoard, { rule, cells }: Violation): string {
  const numbers = cells.flatMap((cell) => clueAt(puzzle, cell) ?? []);
  switch (rule) {
    case "overlap":
      return t.overlap;
    case "no-number":
      return t.noNumber;
    case "many-numbers":
      return t.manyNumbers(numbers.length);
    case "wrong-area":
      return t.wrongArea(cells.length, numbers[0] ?? 0);
    default:
      return cells.length === 1 ? t.uncovered : t.uncoveredWithOthers(cells.length - 1);
  }
}

/** Every number has a rectangle. */
export function looksComplete({ puzzle, board }: Scene<ShikakuPuzzle, ShikakuBoard>): boolean {
  return puzzle.clues.every(([row, col]) => topmostAt(board, [row, col]) >= 0);
}
