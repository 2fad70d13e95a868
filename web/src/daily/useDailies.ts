import { useEffect } from "preact/hooks";
import { request } from "../api/request";
import { useReloadOnReturn, useReply } from "../api/useReply";
import type { Dailies } from "../wire";

/** Today's puzzles, and when the day turns on the scale of `performance.now`, which setting the clock does not move. */
export interface Day extends Dailies {
  turnsAt: number;
}

async function fetchDay(): Promise<Day> {
  const dailies = await request<Dailies>("GET", "/daily");
  return { ...dailies, turnsAt: performance.now() + dailies.nextInMs };
}

/** Asks again when the day turns, and when the tab comes back, since timers stand still while a device sleeps. */
export function useDailies() {
  const { reply: day, error, reload, pending } = useReply("daily", fetchDay);
  useEffect(() => {
    if (!day) return;
    const timer = setTimeout(reload, day.turnsAt - performance.now());
    return () => clearTimeout(timer);
  }, [day]);
  useReloadOnReturn(reload);
  return { day, error, pending };
}
