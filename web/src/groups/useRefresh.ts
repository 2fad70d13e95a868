import { useEffect } from "preact/hooks";
import { useReloadOnReturn } from "../api/useReply";

/** A room that a member has just made should show while they are still waiting in it. */
export const gatheringsRefreshMs = 10_000;

/** Reloads at an interval while the tab is in view, and when it comes back. */
export function useRefresh(reload: () => void, everyMs: number): void {
  useReloadOnReturn(reload);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), everyMs);
    return () => clearInterval(timer);
  }, [reload, everyMs]);
}
