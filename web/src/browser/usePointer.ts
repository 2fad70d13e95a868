import { useLayoutEffect, useState } from "preact/hooks";

export type Pointer = "touch" | "mouse";

const touchQuery = "(pointer: coarse)";

/** What the device is mainly pointed at with, for wording instructions. A tablet's changes with its mouse. */
export function usePointer(): Pointer {
  const [touch, setTouch] = useState(() => matchMedia(touchQuery).matches);
  useLayoutEffect(() => {
    const query = matchMedia(touchQuery);
    const follow = () => setTouch(query.matches);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, []);
  return touch ? "touch" : "mouse";
}
