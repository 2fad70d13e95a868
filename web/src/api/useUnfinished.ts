import { useEffect } from "preact/hooks";
import { useRefreshOnReturn } from "../browser/useRefresh";
import type { Unfinished, UnfinishedRace } from "../wire";
import { hasCode } from "./errors";
import { request } from "./request";
import { useReply } from "./useReply";

/** A race may end while the list is on show, by a forfeit or on another device. */
const refreshMs = 30_000;

async function fetchUnfinished(): Promise<UnfinishedRace[]> {
  try {
    return (await request<Unfinished>("GET", "/session/races")).races;
  } catch (error) {
    if (hasCode(error, "not_found")) return []; // an older node has no such list
    throw error;
  }
}

/** The races in which the viewer can still solve, the latest first. */
export function useUnfinished(): UnfinishedRace[] {
  const { reply: races, reload } = useReply("unfinished", fetchUnfinished);
  useRefreshOnReturn(reload);
  useEffect(() => {
    if (!races?.length) return;
    // Never under a second, or a race at its limit would be asked about without a pause.
    const firstEndMs = Math.max(1000, Math.min(...races.map(({ leftMs }) => leftMs)));
    const timer = setTimeout(() => document.hidden || reload(), Math.min(refreshMs, firstEndMs));
    return () => clearTimeout(timer);
  }, [races]);
  return races ?? [];
}
