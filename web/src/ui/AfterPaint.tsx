import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Follows its children a frame late, so that their style, layout and paint never hold up the board's. */
export function AfterPaint({ children }: { children: ComponentChildren }) {
  const [shown, show] = useState(children);
  useEffect(() => show(children), [children]);
  return shown;
}
