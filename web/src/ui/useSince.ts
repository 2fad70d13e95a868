import { useEffect } from "preact/hooks";
import { useRerender } from "./useRerender";

/** Milliseconds since `origin`, negative before it. Renders again as each whole second passes. */
export function useSince(origin: number): number {
  const rerender = useRerender();
  const since = performance.now() - origin;
  useEffect(() => {
    const timer = setTimeout(rerender, Math.floor(since / 1000 + 1) * 1000 + origin - performance.now() + 5);
    return () => clearTimeout(timer);
  });
  return since;
}
