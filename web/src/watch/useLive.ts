import { useEffect, useState } from "preact/hooks";
import { request } from "../api/request";
import { onRetry } from "../api/retry";
import type { Live } from "../wire";

/** The public races, asked for every so often while the page is visible. A failure keeps the last answer. */
export function useLive(everyMs: number): { live?: Live; failed?: boolean } {
  const [known, setKnown] = useState<{ live?: Live; failed?: boolean }>({});
  useEffect(() => {
    let asking = false;
    const ask = async () => {
      if (document.hidden || asking) return;
      asking = true;
      const live = await request<Live>("GET", "/live").catch(() => undefined);
      asking = false;
      setKnown((last) => ({ live: live ?? last.live, failed: !live }));
    };
    void ask();
    const timer = setInterval(ask, everyMs);
    addEventListener("visibilitychange", ask);
    const stopRetrying = onRetry(ask);
    return () => {
      stopRetrying();
      clearInterval(timer);
      removeEventListener("visibilitychange", ask);
    };
  }, [everyMs]);
  return known;
}
