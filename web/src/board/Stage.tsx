import type { ComponentChildren, RefObject, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { usePointer } from "../browser/usePointer";
import type { Size } from "../game/cells";
import { Icon } from "../ui/Icon";
import { memo } from "../ui/memo";
import type { Point } from "./pan";
import { t } from "./sentences";

const largestFixed = 12;
const largestCellPx = 64;
export const zoomStep = 1.5;

/**
 * Scales the board in a scrolling window so that the spot under `from` ends up under `to`. Both default to
 * the middle. It writes to the DOM directly: no component depends on the zoom, so none is rendered again.
 */
export function zoom(view: HTMLElement | null, size: Size, factor: number, from?: Point, to = from): void {
  const board = view?.firstElementChild;
  if (!view || !board) return;
  const frame = view.getBoundingClientRect();
  const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
  const [start, end] = [from ?? middle, to ?? middle];
  const before = board.getBoundingClientRect();
  const level = Number(view.style.getPropertyValue("--zoom") || 1);
  const most = (level * largestCellPx * size.width) / before.width;
  view.style.setProperty("--zoom", String(Math.max(1, Math.min(most, level * factor))));
  const after = board.getBoundingClientRect();
  const scale = after.width / before.width;
  view.scrollBy(
    after.x + (start.x - before.x) * scale - end.x,
    after.y + (start.y - before.y) * scale - end.y,
  );
}

interface Props {
  size: Size;
  view: RefObject<HTMLDivElement | null>;
  children: ComponentChildren;
}

/** The board's place on the page. A large board gets a window that pans and zooms. */
export function Stage({ size, view, children }: Props) {
  const held = useRef(new Map<number, Point>()).current;
  if (Math.max(size.width, size.height) <= largestFixed) return <div class="stage">{children}</div>;

  const pointOf = (event: MouseEvent) => ({ x: event.clientX, y: event.clientY });
  const hold = (event: TargetedPointerEvent<HTMLElement>) => {
    if (event.isPrimary) held.clear();
    if (event.pointerType !== "touch" && event.button !== 1) return;
    held.set(event.pointerId, pointOf(event));
    if (event.button !== 1) return;
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent) => {
    const [was, now] = [held.get(event.pointerId), pointOf(event)];
    if (!was) return;
    const other = [...held.values()].find((point) => point !== was);
    held.set(event.pointerId, now);
    if (other) {
      const gap = (point: Point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      const between = (point: Point) => ({ x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
      zoom(view.current, size, gap(now) / gap(was), between(was), between(now));
    } else if (event.pointerType !== "touch") {
      view.current?.scrollBy(was.x - now.x, was.y - now.y);
    }
  };
  const release = (event: PointerEvent) => held.delete(event.pointerId);
  const wheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return; // a trackpad's pinch also arrives with ctrlKey
    event.preventDefault();
    zoom(view.current, size, 2 ** (-Math.max(-50, Math.min(50, event.deltaY)) / 100), pointOf(event));
  };
  return (
    <div class="stage large">
      <div
        ref={view}
        class="window"
        onPointerDown={hold}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
        onWheel={wheel}
      >
        {children}
      </div>
      <ZoomButtons size={size} view={view} />
    </div>
  );
}

const ZoomButtons = memo(({ size, view }: Omit<Props, "children">) => {
  const pointer = usePointer();
  const button = (label: string, icon: "plus" | "minus" | "fit", factor: number) => (
    <button type="button" class="quiet" aria-label={label} onClick={() => zoom(view.current, size, factor)}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="zoom">
      <small>{t.howToZoom[pointer]}</small>
      {button(t.zoomOut, "minus", 1 / zoomStep)}
      {button(t.zoomIn, "plus", zoomStep)}
      {button(t.fit, "fit", 0)}
    </div>
  );
});
