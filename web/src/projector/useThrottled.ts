import { useEffect, useRef, useState } from "preact/hooks";

/** Follows `value` at most once in `holdMs`, so that a close race does not make the screen flicker. */
export function useThrottled<T extends string | number>(value: T | undefined, holdMs: number): T | undefined {
  const [settled, setSettled] = useState(value);
  const latest = useRef(value);
  latest.current = value;
  const stale = value !== settled;
  useEffect(() => {
    if (!stale) return;
    const timer = setTimeout(() => setSettled(latest.current), settled === undefined ? 0 : holdMs);
    return () => clearTimeout(timer);
  }, [stale, settled]);
  return settled ?? value;
}
