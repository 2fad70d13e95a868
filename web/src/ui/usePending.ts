import { useEffect } from "preact/hooks";
import { useRerender } from "./useRerender";

/** Whether `until`, on the clock of performance.now, is still to come. Renders again when it has. */
export function usePending(until: number): boolean {
  const rerender = useRerender();
  const left = until - performance.now();
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(rerender, until - performance.now() + 5);
    return () => clearTimeout(timer);
  });
  return left > 0;
}
