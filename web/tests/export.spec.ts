import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { allCells, contains, type Rect, range } from "../src/game/cells";
import type { HeyawakePuzzle } from "../src/kinds/heyawake/layout";
import type { ShikakuPuzzle } from "../src/kinds/shikaku/rules";

// The part of puzz.link's library that is used here. It counts in half cells.
interface Room {
  top: { qnum: number };
}
interface Square {
  qnum: number;
  qans: number;
  room: Room;
  setQans(value: number): void;
}
interface Border {
  sidecell: [Square, Square];
  setQans(value: number): void;
}
interface Pzpr {
  pid: string;
  board: { cols: number; rows: number; cell: ArrayLike<Square>; border: ArrayLike<Border> };
  open(url: string): Pzpr;
  check(active: boolean): { complete: boolean; length: number; [i: number]: string };
  setConfig(name: string, value: boolean): void;
}
const pzpr: { Puzzle: new () => Pzpr } = createRequire(import.meta.url)("pzpr");

type Exported = { link: string } & (
  | { puzzle: ShikakuPuzzle; solution: Rect[] }
  | { puzzle: HeyawakePuzzle; solution: string[] }
);

const nikoli = "heyawake-nikoli";
const grid = (width: number, height: number, room: (row: number, col: number) => number) =>
  range(height).map((row) => range(width).map((col) => room(row, col)));
const oddRooms = {
  kind: nikoli,
  width: 4,
  height: 3,
  rooms: [
    [0, 0, 0, 1],
    [0, 2, 1, 1],
    [0, 2, 2, 1],
  ],
  clues: { 0: 2, 1: -1, 2: 1 },
};
const imported = [
  {
    kind: "shikaku",
    width: 5,
    height: 2,
    clues: [
      [0, 0, -1],
      [1, 2, 4],
      [0, 4, -1],
    ],
  },
  {
    kind: "shikaku",
    width: 30,
    height: 11,
    clues: [
      [0, 0, 15],
      [0, 29, 15],
      [10, 29, 300],
    ],
  },
  {
    kind: "shikaku",
    width: 50,
    height: 50,
    clues: [
      [0, 0, 50],
      [1, 0, 200],
      [49, 49, 2250],
    ],
  },
  {
    kind: "shikaku",
    width: 1,
    height: 17,
    clues: [
      [0, 0, 16],
      [16, 0, 1],
    ],
  },
  {
    kind: nikoli,
    width: 13,
    height: 8,
    rooms: grid(13, 8, (_, col) => (col < 10 ? 0 : 1)),
    clues: { 0: 17, 1: -1 },
  },
  oddRooms,
];

/** pzpr writes "?" as -2 and no number as -1. */
const written = (clue?: number) => (clue === undefined ? -1 : clue < 0 ? -2 : clue);

function faults(read: Pzpr): string[] {
  read.setConfig("multierr", true);
  return Array.from(read.check(true));
}

test("pzpr reads every exported link as the same puzzle, and accepts our solution", () => {
  const output = execFileSync("go", ["run", "./internal/links", ...imported.map((p) => JSON.stringify(p))], {
    cwd: new URL("..", import.meta.url),
  });
  const exports: Exported[] = String(output)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(exports).toHaveLength(16 + 10 + imported.length);

  for (const { puzzle, solution, link } of exports) {
    const read = new pzpr.Puzzle().open(link);
    const { cols, rows } = read.board;
    const squares = Array.from(read.board.cell);
    const cells = allCells(puzzle);
    expect([read.pid, cols, rows], link).toEqual([puzzle.kind.split("-")[0], puzzle.width, puzzle.height]);
    expect(faults(read), link).not.toEqual([]);

    if ("rooms" in puzzle) {
      // pzpr 0.10.1 reads a room's "?" as no number, which allows the same counts.
      const rooms = [...new Set(squares.map((square) => square.room))];
      expect(
        squares.map((square) => rooms.indexOf(square.room)),
        link,
      ).toEqual(puzzle.rooms.flat());
      expect(
        rooms.map((room) => room.top.qnum),
        link,
      ).toEqual(rooms.map((_, i) => Math.max(-1, written(puzzle.clues[i]))));
      for (const [i, letter] of [...solution.join("")].entries()) if (letter === "#") squares[i]?.setQans(1);
    } else {
      const clues = new Map(puzzle.clues.map(([row, col, area]) => [`${row},${col}`, area]));
      expect(
        squares.map((square) => square.qnum),
        link,
      ).toEqual(cells.map((cell) => written(clues.get(cell.join()))));
      const owner = new Map(
        cells.map((cell, i) => [squares[i], (solution as Rect[]).find((rect) => contains(rect, cell))]),
      );
      for (const edge of Array.from(read.board.border))
        if (owner.get(edge.sidecell[0]) !== owner.get(edge.sidecell[1])) edge.setQans(1);
    }
    expect(faults(read), link).toEqual([]);
  }
});
