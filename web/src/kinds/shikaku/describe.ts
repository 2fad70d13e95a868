import { type Cell, cellsOf, type Rect } from "../../game/cells";
import type { Scene } from "../../game/kind";
import { count } from "../../game/report";
import type { Violation } from "../../wire";
import { clueAt, type ShikakuBoard, type ShikakuPuzzle, topmostAt } from "./rules";

export function describe(puzzle: ShikakuPuzzle, board: ShikakuBoard): (cell: Cell) => string {
  const top: Rect[] = [];
  for (const rect of board) for (const [row, col] of cellsOf(rect)) top[row * puzzle.width + col] = rect;
  return (cell) => {
    const clue = clueAt(puzzle, cell);
    const rect = top[cell[0] * puzzle.width + cell[1]];
    const cover = rect
      ? `in a ${rect[2]} by ${rect[3]} rectangle from row ${rect[0] + 1}, column ${rect[1] + 1}`
      : "uncovered";
    return clue === undefined ? cover : `${clue < 0 ? "any number" : `number ${clue}`}, ${cover}`;
  };
}

export function explain(puzzle: ShikakuPuzzle, _: ShikakuBoard, { rule, cells }: Violation): string {
  const numbers = cells.flatMap((cell) => clueAt(puzzle, cell) ?? []);
  switch (rule) {
    case "overlap":
      return "This rectangle overlaps another.";
    case "no-number":
      return "This rectangle holds no number.";
    case "many-numbers":
      return `This rectangle holds ${numbers.length} numbers, but may hold only one.`;
    case "wrong-area":
      return `This rectangle has ${count(cells.length, "cell")}, but its number is ${numbers[0]}.`;
    default:
      return cells.length === 1
        ? "This cell is not covered yet."
        : `This cell and ${count(cells.length - 1, "other")} are not covered yet.`;
  }
}

/** Every number has a rectangle. */
export function looksComplete({ puzzle, board }: Scene<ShikakuPuzzle, ShikakuBoard>): boolean {
  return puzzle.clues.every(([row, col]) => topmostAt(board, [row, col]) >= 0);
}
