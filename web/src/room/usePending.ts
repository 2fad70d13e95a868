import { useEffect, useState } from "preact/hooks";

/** Whether `until`, on the clock of performance.now, is still to come. Renders again when it has. */
export function usePending(until: number): boolean {
  const [, tick] = useState(0);
  const left = until - performance.now();
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(() => tick((n) => n + 1), until - performance.now() + 5);
    return () => clearTimeout(timer);
  });
  return left > 0;
}
