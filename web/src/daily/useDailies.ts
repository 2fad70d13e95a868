import { useEffect } from "preact/hooks";
import { request } from "../api/request";
import { useReply } from "../api/useReply";
import { useRefreshOnReturn } from "../browser/useRefresh";
import type { Dailies } from "../wire";
import { isWeekly } from "./period";

/** Today's puzzles, and when the day turns on the scale of `performance.now`, which setting the clock does not move. */
export interface Day extends Dailies {
  turnsAt: number;
  weekly?: Day;
}

async function fetchDay(): Promise<Day> {
  const dailies = await request<Dailies>("GET", "/daily");
  return timed(dailies);
}

function timed(dailies: Dailies): Day {
  const turnsAt = performance.now() + dailies.nextInMs;
  return { ...dailies, turnsAt, weekly: dailies.weekly && timed(dailies.weekly) };
}

/** The present day or, for the weekly's id, the present week. */
export function periodOf(id: string | undefined, day?: Day): Day | undefined {
  return isWeekly(id) ? day?.weekly : day;
}

/**
 * Asks again when the day turns, and when the tab comes back, since timers stand still while a device sleeps.
 * For the weekly's id, `day` is the week.
 */
export function useDailies(id?: string) {
  const { reply: day, reload, pending } = useReply("daily", fetchDay);
  useEffect(() => {
    if (!day) return;
    const timer = setTimeout(reload, day.turnsAt - performance.now());
    return () => clearTimeout(timer);
  }, [day]);
  useRefreshOnReturn(reload);
  return { day: periodOf(id, day), pending };
}
