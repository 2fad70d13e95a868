import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const typingSelector = "input:not([type=radio], [type=checkbox]), textarea, select";
const scrollKey = /^( |Arrow.+|Page.+|Home|End)$/;

/**
 * Hears the board's keys wherever the focus is, so that a click beside the board does not turn them off.
 * `press` reports whether the key was one of the board's.
 */
export function useBoardKeys(
  area: RefObject<HTMLElement | null>,
  fillsPage: boolean,
  press: (event: KeyboardEvent, target: Element) => boolean,
): void {
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const { target } = event;
      if (!area.current || !(target instanceof Element) || event.defaultPrevented) return;
      if (target.matches(typingSelector) || document.querySelector("dialog[open]")) return;
      // In a longer page, the keys that scroll stay the page's, and a board out of sight takes none.
      const elsewhere = !fillsPage && !area.current.contains(target);
      if (elsewhere && (scrollKey.test(event.key) || !inSight(area.current))) return;
      const handled = latest.current(event, target);
      if (handled) event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [area, fillsPage]);
}

function inSight(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
