import { useEffect, useState } from "preact/hooks";

/** Milliseconds since `origin`, negative before it. Renders again as each whole second passes. */
export function useSince(origin: number): number {
  const [, tick] = useState(0);
  const since = performance.now() - origin;
  useEffect(() => {
    const timer = setTimeout(
      () => tick((n) => n + 1),
      Math.floor(since / 1000 + 1) * 1000 + origin - performance.now() + 5,
    );
    return () => clearTimeout(timer);
  });
  return since;
}
