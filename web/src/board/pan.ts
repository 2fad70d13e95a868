import type { Cell } from "../game/cells";

export interface Point {
  x: number;
  y: number;
}

/** The scrolling window that a large board is in. A small board has none. */
export function windowOf(grid: Element | null): Element | undefined {
  return grid?.closest(".window") ?? undefined;
}

/** The part of the screen where a window shows its content, without its border and scroll bars. */
function shownArea(view: Element): DOMRect {
  const { x, y } = view.getBoundingClientRect();
  return new DOMRect(x + view.clientLeft, y + view.clientTop, view.clientWidth, view.clientHeight);
}

/** Pans a zoomed board to some cells. If they do not all fit, the first one is shown. */
export function reveal(grid: Element | null, cells: Cell[]): void {
  const pageZoomed = (visualViewport?.scale ?? 1) > 1;
  if (!grid || !(windowOf(grid) || pageZoomed)) return;
  for (const [row, col] of [...cells.slice(-1), ...cells.slice(0, 1)]) {
    grid.children[row]?.children[col]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** The nearest point that the board's window shows, so that a drag never reaches a cell that is out of sight. */
export function nearestShown(grid: Element, point: Point): Point {
  const view = windowOf(grid);
  if (!view) return point;
  const { left, right, top, bottom } = shownArea(view);
  return { x: Math.max(left, Math.min(right, point.x)), y: Math.max(top, Math.min(bottom, point.y)) };
}

/** Pans by `pixels` towards a point outside the board's window. A point inside it pans nothing. */
export function panTowards(grid: Element, point: Point, pixels: number): void {
  const edge = nearestShown(grid, point);
  const across = Math.sign(point.x - edge.x);
  const down = Math.sign(point.y - edge.y);
  if (across !== 0 || down !== 0) windowOf(grid)?.scrollBy(across * pixels, down * pixels);
}
