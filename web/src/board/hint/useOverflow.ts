import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * Tells the style sheet how much taller a hint's panel is than the space kept for it, as `--hint-overflow` on
 * their parent. The space cannot grow, because the board would move, so what lies below is moved down instead.
 */
export function useOverflow(
  panel: RefObject<HTMLElement | null>,
  space: RefObject<HTMLElement | null>,
  open: boolean,
): void {
  useLayoutEffect(() => {
    const [inner, outer] = [panel.current, space.current];
    const style = outer?.parentElement?.style;
    if (!open || !inner || !outer || !style) return;
    const observer = new ResizeObserver(() =>
      style.setProperty("--hint-overflow", `${Math.max(0, inner.offsetHeight - outer.offsetHeight)}px`),
    );
    observer.observe(inner);
    observer.observe(outer);
    return () => {
      observer.disconnect();
      style.removeProperty("--hint-overflow");
    };
  }, [panel, space, open]);
}
