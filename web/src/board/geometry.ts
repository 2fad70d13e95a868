import { type Cell, type Rect, range, type Size } from "../game/cells";
import { memoize } from "../game/memoize";

/** A cell's side in SVG units. Stroke widths and font sizes in board.css are in the same units. */
export const CELL = 40;

/** The attributes of an SVG rect over these cells. */
export function box([row, col, height, width]: Rect, inset = 0) {
  return {
    x: col * CELL + inset,
    y: row * CELL + inset,
    width: width * CELL - 2 * inset,
    height: height * CELL - 2 * inset,
  };
}

export function centre([row, col]: Cell) {
  return { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** One path that fills these cells. */
export function cellsPath(cells: Cell[], inset = 0): string {
  const side = CELL - 2 * inset;
  return cells.map(([r, c]) => `M${c * CELL + inset} ${r * CELL + inset}h${side}v${side}h${-side}z`).join("");
}

export const gridPath = memoize(({ width, height }: Size): string => {
  const across = range(height - 1).map((r) => `M0 ${(r + 1) * CELL}h${width * CELL}`);
  const down = range(width - 1).map((c) => `M${(c + 1) * CELL} 0v${height * CELL}`);
  return [...across, ...down].join("");
});

export function viewBox({ width, height }: Size): string {
  return `0 0 ${width * CELL} ${height * CELL}`;
}

/** The edges that part these cells from all others. */
export function outlinePath(cells: Cell[]): string {
  const inside = new Set(cells.map((cell) => cell.join()));
  const edge = (r: number, c: number, path: string) => (inside.has(`${r},${c}`) ? "" : path);
  const edges = cells.flatMap(([r, c]) => [
    edge(r - 1, c, `M${c * CELL} ${r * CELL}h${CELL}`),
    edge(r + 1, c, `M${c * CELL} ${(r + 1) * CELL}h${CELL}`),
    edge(r, c - 1, `M${c * CELL} ${r * CELL}v${CELL}`),
    edge(r, c + 1, `M${(c + 1) * CELL} ${r * CELL}v${CELL}`),
  ]);
  return edges.join("");
}
