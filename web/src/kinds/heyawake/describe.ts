import { allCells, type Cell } from "../../game/cells";
import type { Scene } from "../../game/kind";
import { memoize } from "../../game/memoize";
import type { Violation } from "../../wire";
import { type HeyawakePuzzle, roomAt, roomsOf } from "./layout";
import { type HeyawakeBoard, markAt } from "./rules";
import { t } from "./sentences";

const sides = [
  ["above", -1, 0],
  ["right", 0, 1],
  ["below", 1, 0],
  ["left", 0, -1],
] as const;

export type Side = (typeof sides)[number][0];

/** What each cell says under each mark: its room, its number and the sides that have a border. In row order. */
const descriptions = memoize((puzzle: HeyawakePuzzle) =>
  allCells(puzzle).map(([row, col]) => {
    const room = roomAt(puzzle, [row, col]);
    const clue = puzzle.clues[room] ?? -1;
    const borders = sides.filter(([, down, across]) => roomAt(puzzle, [row + down, col + across]) !== room);
    const roomCells = roomsOf(puzzle)[room]?.cells.length ?? 0;
    return t.cell(
      room + 1,
      roomCells,
      clue < 0 ? undefined : clue,
      borders.map(([side]) => side),
    );
  }),
);

export function describe(puzzle: HeyawakePuzzle, board: HeyawakeBoard): (cell: Cell) => string {
  const said = descriptions(puzzle);
  return (cell) => said[cell[0] * puzzle.width + cell[1]]?.[markAt(board, cell)] ?? "";
}

export function explain(puzzle: HeyawakePuzzle, board: HeyawakeBoard, { rule, cells }: Violation): string {
  const [first = [0, 0], second] = cells;
  switch (rule) {
    case "touching":
      return t.touching(cells.length);
    case "cut-off":
      return t.cutOff(cells.length);
    case "run": {
      const borders = cells.filter((c, i) => roomAt(puzzle, c) !== roomAt(puzzle, cells[i - 1] ?? c)).length;
      return t.run(cells.length, second?.[0] === first[0] ? "across" : "down", borders);
    }
    default: {
      const blacks = cells.filter((cell) => markAt(board, cell) === "black").length;
      return t.wrongCount(blacks, puzzle.clues[roomAt(puzzle, first)] ?? 0);
    }
  }
}

/** Every cell is marked, or every number is met by a board with some black on it. */
export function looksComplete({ board, judgement }: Scene<HeyawakePuzzle, HeyawakeBoard>): boolean {
  const marks = board.join("");
  return !marks.includes(".") || (marks.includes("#") && judgement.unmet.every(({ rule }) => rule === "run"));
}
