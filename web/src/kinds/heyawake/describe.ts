import { allCells, type Cell } from "../../game/cells";
import type { Scene } from "../../game/kind";
import { memoize } from "../../game/memoize";
import { count } from "../../game/report";
import type { Violation } from "../../wire";
import { type HeyawakePuzzle, roomAt, roomsOf } from "./layout";
import { type HeyawakeBoard, markAt } from "./rules";

const sides = [
  ["above", -1, 0],
  ["right", 0, 1],
  ["below", 1, 0],
  ["left", 0, -1],
] as const;

/** What each cell says under each mark: its room, its number and the sides that have a border. In row order. */
const descriptions = memoize((puzzle: HeyawakePuzzle) =>
  allCells(puzzle).map(([row, col]) => {
    const room = roomAt(puzzle, [row, col]);
    const clue = puzzle.clues[room] ?? -1;
    const borders = sides.filter(([, down, across]) => roomAt(puzzle, [row + down, col + across]) !== room);
    const around = [
      `room ${room + 1} of ${count(roomsOf(puzzle)[room]?.cells.length ?? 0, "cell")}`,
      clue < 0 ? "no number" : `number ${clue}`,
      borders.length > 0 ? `border ${borders.map(([side]) => side).join(" and ")}` : "no border",
    ].join(", ");
    return { white: `white, ${around}`, black: `black, ${around}`, dot: `dot, ${around}` };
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
      return `These ${cells.length} black cells share an edge.`;
    case "cut-off":
      return `${second ? `These ${cells.length} white cells are` : "This white cell is"} cut off from the rest.`;
    case "run": {
      const borders = cells.filter((c, i) => roomAt(puzzle, c) !== roomAt(puzzle, cells[i - 1] ?? c)).length;
      const way = second?.[0] === first[0] ? "across" : "down";
      return `These ${cells.length} whites going ${way} cross ${count(borders, "room border")}, so one must be black.`;
    }
    default: {
      const blacks = cells.filter((cell) => markAt(board, cell) === "black").length;
      return `This room has ${count(blacks, "black cell")}, but its number is ${puzzle.clues[roomAt(puzzle, first)]}.`;
    }
  }
}

/** Every cell is marked, or every number is met by a board with some black on it. */
export function looksComplete({ board, judgement }: Scene<HeyawakePuzzle, HeyawakeBoard>): boolean {
  const marks = board.join("");
  return !marks.includes(".") || (marks.includes("#") && judgement.unmet.every(({ rule }) => rule === "run"));
}
