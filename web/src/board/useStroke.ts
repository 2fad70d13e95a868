import type { RefObject, TargetedPointerEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Size } from "../game/cells";
import type { Tool } from "../game/kind";
import { beginStroke, extendStroke, extendTrail, type Spot, type Stroke } from "../game/stroke";
import { nearestShown, type Point, panTowards, windowOf } from "./pan";

/** How fast a drag past a zoomed board's window pans it: slowly enough to stop on the cell that is meant. */
const panCellsPerSecond = 5;
/** A frame that comes late must not make the board jump. */
const longestFrameMs = 50;

interface Press {
  pointerId: number;
  point: Point;
  stroke: Stroke;
}

function pointOf(event: PointerEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

/** The spot under a point, or the nearest one in sight once the point has left the board. */
function spotAt(grid: Element, point: Point, { width, height }: Size): Spot {
  const { x, y } = nearestShown(grid, point);
  const area = grid.getBoundingClientRect();
  const place = (share: number, count: number) => Math.max(0, Math.min(1, share)) * count;
  return [place((y - area.top) / area.height, height), place((x - area.left) / area.width, width)];
}

function cellAt([row, col]: Spot, { width, height }: Size): Cell {
  return [Math.min(height - 1, Math.floor(row)), Math.min(width - 1, Math.floor(col))];
}

/** Turns pointer events on a grid into strokes. One pointer draws at a time; a cancelled one makes no move. */
export function useStroke(
  grid: RefObject<HTMLElement | null>,
  size: Size,
  { tool, cycle }: { tool: Tool; cycle: boolean },
  onEnd: (stroke: Stroke) => void,
) {
  // Several events can arrive between two renders, so the ref is the truth and the state follows it.
  const press = useRef<Press | undefined>(undefined);
  const [stroke, show] = useState<Stroke>();

  const update = (next?: Press) => {
    press.current = next;
    show(next?.stroke);
  };
  const moveTo = (point: Point) => {
    if (!press.current || !grid.current) return;
    const spot = spotAt(grid.current, point, size);
    const extended = extendStroke(press.current.stroke, cellAt(spot, size));
    update({ ...press.current, point, stroke: extendTrail(extended, spot) });
  };
  const drawing = (event: PointerEvent) => press.current?.pointerId === event.pointerId;
  const cancel = (event: PointerEvent) => {
    if (drawing(event)) update();
  };

  useLayoutEffect(() => {
    const abandon = () => update();
    const onKey = (event: KeyboardEvent) => event.key === "Escape" && abandon();
    // A second finger starts a pinch, even beside the board, and the first one's stroke was not meant.
    const onPointer = (event: PointerEvent) => !event.isPrimary && abandon();
    const listening = new AbortController();
    addEventListener("blur", abandon, { signal: listening.signal });
    addEventListener("keydown", onKey, { signal: listening.signal });
    addEventListener("pointerdown", onPointer, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  // A stroke that began on one puzzle must not end on the next.
  useLayoutEffect(() => update(), [size]);

  // Panning goes by the clock. If it went by pointer events, a trembling finger would race across the board.
  useEffect(() => {
    if (!stroke || !windowOf(grid.current)) return;
    let lastFrameAt = performance.now();
    const pan = () => {
      if (!press.current || !grid.current) return;
      const now = performance.now();
      const seconds = Math.min(longestFrameMs, now - lastFrameAt) / 1000;
      lastFrameAt = now;
      const cellPixels = grid.current.clientWidth / size.width;
      // Some browsers scroll by whole pixels only.
      panTowards(grid.current, press.current.point, Math.ceil(seconds * panCellsPerSecond * cellPixels));
      moveTo(press.current.point);
      frame = requestAnimationFrame(pan);
    };
    let frame = requestAnimationFrame(pan);
    return () => cancelAnimationFrame(frame);
  }, [stroke === undefined]);

  const handlers = {
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      if (!event.isPrimary || (event.button !== 0 && event.button !== 2)) return;
      const { currentTarget, target, pointerId } = event;
      currentTarget.focus({ preventScroll: true });
      // The pressed cell captures the pointer. If the grid did, the cell would lose its hover and regain it,
      // and those two repaints are a sixth of the work for a click.
      (target as Element).setPointerCapture(pointerId);
      const device = event.pointerType === "mouse" ? "mouse" : "touch";
      const secondary = event.button === 2 || event.ctrlKey;
      const point = pointOf(event);
      const spot = spotAt(currentTarget, point, size);
      const trail: Stroke["trail"] = tool.onLines ? [spot] : undefined;
      const begun = beginStroke(cellAt(spot, size), { device, secondary, tool: tool.id, cycle, trail });
      update({ pointerId, point, stroke: begun });
    },
    onPointerMove(event: PointerEvent) {
      if (drawing(event)) moveTo(pointOf(event));
    },
    onPointerUp(event: PointerEvent) {
      if (!drawing(event)) return;
      moveTo(pointOf(event));
      const ended = press.current?.stroke;
      update();
      if (ended) onEnd(ended);
    },
    onPointerCancel: cancel,
    onLostPointerCapture: cancel,
    onContextMenu: (event: Event) => event.preventDefault(),
    // touch-action stops scrolling, but Chromium still flings unseen, and spends the next tap on stopping it.
    onTouchMove(event: TouchEvent) {
      const pinchingPage = event.touches.length > 1 && !windowOf(grid.current);
      if (!pinchingPage && event.cancelable) event.preventDefault();
    },
  };
  return { stroke, handlers };
}
