import { type Cell, range, sameCell } from "./cells";

/** A place on the board, in cells from its top left corner. It is not rounded to a cell. */
export type Spot = [row: number, col: number];

/** One press, from the pointer going down until now. A kind turns it into moves. */
export interface Stroke {
  from: Cell;
  to: Cell;
  /** Every cell crossed, in order, starting with `from`. */
  path: Cell[];
  /** Every spot that a pointer reported, for a tool that works on the grid lines. */
  trail?: [Spot, ...Spot[]];
  device: "mouse" | "touch" | "keys";
  /** Made with the right button. */
  secondary: boolean;
  /** The id of the tool chosen under the board. */
  tool: string;
  /** The player prefers a press to step through a cell's marks. */
  cycle?: boolean;
}

export function beginStroke(cell: Cell, how: Omit<Stroke, "from" | "to" | "path">): Stroke {
  return { ...how, from: cell, to: cell, path: [cell] };
}

/** Adds to the trail of a stroke that has one. */
export function extendTrail(stroke: Stroke, spot: Spot): Stroke {
  const { trail } = stroke;
  return !trail || sameCell(trail.at(-1) ?? spot, spot) ? stroke : { ...stroke, trail: [...trail, spot] };
}

/** Moves the stroke's end, filling in the cells that a fast pointer skipped. */
export function extendStroke(stroke: Stroke, to: Cell): Stroke {
  if (sameCell(stroke.to, to)) return stroke;
  const [row, col] = stroke.to;
  const [down, across] = [to[0] - row, to[1] - col];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  const crossed = range(steps).map(
    (i): Cell => [row + Math.round((down * (i + 1)) / steps), col + Math.round((across * (i + 1)) / steps)],
  );
  return { ...stroke, to, path: [...stroke.path, ...crossed] };
}
