import type { VNode } from "preact";
import { CELL, cellsPath, centre } from "../../board/geometry";
import { Sheet } from "../../board/Sheet";
import { allCells, type Cell } from "../../game/cells";
import type { Scene } from "../../game/kind";
import { memoize } from "../../game/memoize";
import { type HeyawakePuzzle, roomAt, roomsOf } from "./layout";
import { type HeyawakeBoard, markAt } from "./rules";

const wallsPath = memoize((puzzle: HeyawakePuzzle): string => {
  const walls = allCells(puzzle).map(([r, c]) => {
    const room = roomAt(puzzle, [r, c]);
    const left = c > 0 && roomAt(puzzle, [r, c - 1]) !== room ? `M${c * CELL} ${r * CELL}v${CELL}` : "";
    const top = r > 0 && roomAt(puzzle, [r - 1, c]) !== room ? `M${c * CELL} ${r * CELL}h${CELL}` : "";
    return left + top;
  });
  return walls.join("");
});

// Dots and numbers are made once for a puzzle: Preact skips an element that it has already seen.

/** Every cell's dot, in row order. It stands aside from a number. */
const dots = memoize((puzzle: HeyawakePuzzle) => {
  const numberCells = new Set(numbered(puzzle).map((room) => room.cells[0].join()));
  return allCells(puzzle).map((cell) => {
    const { x, y } = centre(cell);
    const aside = numberCells.has(cell.join()) ? 11 : 0;
    return <circle key={cell.join()} class="dot" cx={x + aside} cy={y + aside} r="3.5" />;
  });
});

/** For each number, a function that picks its look from the black cells. */
const numbers = memoize((puzzle: HeyawakePuzzle) =>
  numbered(puzzle).map(({ cells, clue = -1 }) => {
    const looks: Record<string, VNode> = {};
    return (black: (cell: Cell) => boolean) => {
      const look = `number${black(cells[0]) ? " on-shade" : ""}${cells.filter(black).length === clue ? " met" : ""}`;
      looks[look] ??= (
        <text key={cells[0].join()} class={look} {...centre(cells[0])} dy="0.35em">
          {clue < 0 ? "?" : clue}
        </text>
      );
      return looks[look];
    };
  }),
);

function numbered(puzzle: HeyawakePuzzle) {
  return roomsOf(puzzle).filter((room) => room.clue !== undefined);
}

export function draw({ puzzle, board, judgement, base = board }: Scene<HeyawakePuzzle, HeyawakeBoard>) {
  const cells = allCells(puzzle);
  const black = (cell: Cell) => markAt(board, cell) === "black";
  const wrong = judgement.violations.flatMap((violation) => violation.cells);
  const marks = cells.map((cell) => markAt(board, cell));
  const tried = cells.map((cell, i) => marks[i] !== markAt(base, cell));
  const triedBlacks = cells.filter((_, i) => tried[i] && marks[i] === "black");
  return (
    <>
      {/* Inset, so that a room's border still shows beside a black cell. */}
      <path class="shade" d={cellsPath(cells.filter(black), 7.5)} />
      {triedBlacks.length > 0 && (
        <>
          <path class="shade tried" d={cellsPath(triedBlacks, 7.5)} />
          <path class="stitches" d={cellsPath(triedBlacks, 7.5)} />
        </>
      )}
      {wrong.length > 0 && (
        <>
          <path class="shade wrong" d={cellsPath(wrong.filter(black), 4.5)} />
          <path class="fault" d={cellsPath(wrong)} />
        </>
      )}
      <path class="walls" d={wallsPath(puzzle)} />
      <g>{dots(puzzle).filter((_, i) => marks[i] === "dot" && !tried[i])}</g>
      <g class="tried-dots">{dots(puzzle).filter((_, i) => marks[i] === "dot" && tried[i])}</g>
      <g>{numbers(puzzle).map((number) => number(black))}</g>
    </>
  );
}

/** Two lines of white cells, given by each cell's room: one that the run rule allows, one that it forbids. */
export function runPicture(allowed: number[], forbidden: number[]) {
  const line = (rooms: number[], legal: boolean) => {
    const puzzle = { kind: "", width: rooms.length, height: 1, rooms: [rooms], clues: {} };
    const end = rooms.length * CELL;
    return (
      <div class="example">
        <Sheet size={puzzle}>
          {!legal && <path class="fault" d={cellsPath(allCells(puzzle))} />}
          <path class="walls" d={wallsPath(puzzle)} />
          <path
            class={legal ? "tick" : "cross"}
            d={legal ? `M${end + 14} 21l8 8 14-18` : `M${end + 16} 11l18 18m0-18l-18 18`}
          />
        </Sheet>
      </div>
    );
  };
  return [line(allowed, true), line(forbidden, false)];
}
