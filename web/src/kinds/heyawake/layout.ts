import { allCells, type Cell, cellsOf, range } from "../../game/cells";
import { memoize } from "../../game/memoize";
import type { Puzzle } from "../../game/rules";

export interface HeyawakePuzzle extends Puzzle {
  /** Each cell's room. Rooms are numbered by their first cell. */
  rooms: number[][];
  /** Black cells by room. A negative number is a "?": any count. */
  clues: Record<string, number>;
}

export interface Room {
  cells: [Cell, ...Cell[]];
  clue?: number;
}

/** Given the room of each cell in a line, lists the shortest stretches that may not be all white. */
export type RunRule = (rooms: number[]) => [start: number, end: number][];

export const threeWhites: RunRule = (rooms) =>
  range(Math.max(0, rooms.length - 2))
    .filter((i) => rooms[i] !== rooms[i + 1] || rooms[i] !== rooms[i + 2])
    .map((i) => [i, i + 3]);

export const twoBorders: RunRule = (rooms) => {
  const borders = range(rooms.length - 1).filter((i) => rooms[i] !== rooms[i + 1]);
  return borders.flatMap((border, i) => {
    const next = borders[i + 1];
    return next === undefined ? [] : [[border, next + 2]];
  });
};

export function roomAt(puzzle: HeyawakePuzzle, [row, col]: Cell): number {
  return puzzle.rooms[row]?.[col] ?? -1;
}

export const roomsOf = memoize((puzzle: HeyawakePuzzle): Room[] => {
  const rooms = new Map<number, Room>();
  for (const cell of allCells(puzzle)) {
    const id = roomAt(puzzle, cell);
    const room = rooms.get(id);
    if (room) room.cells.push(cell);
    else rooms.set(id, { cells: [cell], clue: puzzle.clues[id] });
  }
  return [...rooms.values()];
});

/** Every run that needs a black cell: rows from the top, then columns from the left. */
export function runsOf(puzzle: HeyawakePuzzle, rule: RunRule): Cell[][] {
  const rows = range(puzzle.height).map((row) => cellsOf([row, 0, 1, puzzle.width]));
  const columns = range(puzzle.width).map((col) => cellsOf([0, col, puzzle.height, 1]));
  return [...rows, ...columns].flatMap((line) =>
    rule(line.map((cell) => roomAt(puzzle, cell))).map(([start, end]) => line.slice(start, end)),
  );
}
