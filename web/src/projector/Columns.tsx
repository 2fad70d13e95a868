import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fit } from "./fit";

const glide: KeyframeAnimationOptions = {
  duration: 500,
  easing: "ease-in-out",
  // A row that is overtaken again in mid-flight bends its path instead of jumping.
  composite: "add",
};

/** A list that fills column after column. Its keyed items glide to their new places when their order changes. */
export function Columns({ label, fit, children }: { label: string; fit: Fit; children: ComponentChildren }) {
  const { columns, rows, scale } = fit;
  const list = useRef<HTMLOListElement>(null);
  const places = useRef(new WeakMap<Element, number>());
  useLayoutEffect(() => {
    const still = matchMedia("(prefers-reduced-motion:reduce)").matches;
    for (const [place, item] of [...(list.current?.children ?? [])].entries()) {
      const before = places.current.get(item) ?? place;
      places.current.set(item, place);
      if (before === place || still) continue;
      const across = Math.floor(before / rows) - Math.floor(place / rows);
      const down = (before % rows) - (place % rows);
      item.animate({ transform: [`translate(${across * 100}%, ${down * 100}%)`, "translate(0, 0)"] }, glide);
    }
  });
  return (
    <ol
      ref={list}
      class="ranked-list"
      aria-label={label}
      style={{ "--columns": columns, "--rows": rows, fontSize: `${scale}em` }}
    >
      {children}
    </ol>
  );
}
