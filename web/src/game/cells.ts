import { memoize } from "./memoize";

/** A row and a column, counted from 0. */
export type Cell = [row: number, col: number];
export type Rect = [row: number, col: number, height: number, width: number];

export interface Size {
  width: number;
  height: number;
}

export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < count; i++) numbers.push(i);
  return numbers;
}

/** A rectangle's cells, in row order. */
export function cellsOf([row, col, height, width]: Rect): Cell[] {
  const cells: Cell[] = [];
  for (let r = row; r < row + height; r++) {
    for (let c = col; c < col + width; c++) cells.push([r, c]);
  }
  return cells;
}

/** The rectangle with these two opposite corners. */
export function spanning(a: Cell, b: Cell): Rect {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.abs(a[0] - b[0]) + 1, Math.abs(a[1] - b[1]) + 1];
}

export const allCells = memoize(({ width, height }: Size): Cell[] => cellsOf([0, 0, height, width]));

export function contains([row, col, height, width]: Rect, [r, c]: Cell): boolean {
  return r >= row && r < row + height && c >= col && c < col + width;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function inRowOrder(a: Cell, b: Cell): number {
  return a[0] - b[0] || a[1] - b[1];
}

/** Splits cells, given in row order, into edge-connected groups. Groups and their cells keep that order. */
export function groups(cells: Cell[], { width, height }: Size): Cell[][] {
  const stride = width + 1; // the spare column keeps rows apart
  const key = (cell: Cell) => cell[0] * stride + cell[1];
  const ungrouped = -1;
  const groupAt = new Int32Array(stride * height); // counted from 1, with 0 where there is no cell
  for (const cell of cells) groupAt[key(cell)] = ungrouped;
  const found: Cell[][] = [];
  for (const cell of cells) {
    if (groupAt[key(cell)] === ungrouped) {
      found.push([]);
      const reached = [key(cell)];
      for (let at = reached.pop(); at !== undefined; at = reached.pop()) {
        if (groupAt[at] !== ungrouped) continue;
        groupAt[at] = found.length;
        reached.push(at - stride, at + stride, at - 1, at + 1);
      }
    }
    found[(groupAt[key(cell)] ?? 0) - 1]?.push(cell);
  }
  return found;
}
