import { useEffect } from "preact/hooks";

/** Calls `refresh` when the tab or the network comes back. */
export function useRefreshOnReturn(refresh?: () => void): void {
  useEffect(() => {
    if (!refresh) return;
    const wake = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    return () => {
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
    };
  }, [refresh]);
}

/** Calls `refresh` at an interval while the tab is in view, and when it comes back. */
export function useRefresh(refresh: () => void, everyMs: number): void {
  useRefreshOnReturn(refresh);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), everyMs);
    return () => clearInterval(timer);
  }, [refresh, everyMs]);
}
