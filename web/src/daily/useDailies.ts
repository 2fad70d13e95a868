import { useEffect } from "preact/hooks";
import { request } from "../api/request";
import { useReply } from "../api/useReply";
import type { Dailies } from "../wire";

/** Today's puzzles, and when the day turns on the scale of `performance.now`, which setting the clock does not move. */
export interface Day extends Dailies {
  turnsAt: number;
}

const retryMs = 5000;

async function fetchDay(): Promise<Day> {
  const dailies = await request<Dailies>("GET", "/daily");
  return { ...dailies, turnsAt: performance.now() + dailies.nextInMs };
}

/** Asks again when the day turns, and when the tab comes back, since timers stand still while a device sleeps. */
export function useDailies() {
  const { reply: day, error, reload, pending } = useReply("daily", fetchDay);
  useEffect(() => {
    if (!day) return;
    const timer = setTimeout(reload, error ? retryMs : day.turnsAt - performance.now());
    return () => clearTimeout(timer);
  }, [day, error]);
  useEffect(() => {
    const wake = () => document.hidden || reload();
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, []);
  return { day, pending };
}
