import { useEffect, useRef } from "preact/hooks";
import { useReply } from "../api/useReply";
import { tagEvent } from "../event-feed/namesakes";
import type { Event } from "../wire";
import { fetchEvent } from "./requests";

/** While a crowd joins, the event changes many times a second. */
const refreshMs = 2000;

/** Every row, if `wanted`. The socket has only the first 50, so the rest are fetched, and again after a change. */
export function useWholeStandings(event: Event, wanted: boolean) {
  const needed = wanted && event.entrants > event.standings.length;
  const askedAbout = useRef<Event>(event);
  const askedAt = useRef(0);
  const { reply, error, reload, pending } = useReply(String(needed), async () => {
    if (!needed) return undefined;
    askedAbout.current = event;
    askedAt.current = performance.now();
    return tagEvent(await fetchEvent(event.code)).standings;
  });
  useEffect(() => {
    if (!needed || !reply || askedAbout.current === event) return;
    const timer = setTimeout(reload, askedAt.current + refreshMs - performance.now());
    return () => clearTimeout(timer);
  }, [event, reply, needed]);
  return { rows: reply ?? event.standings, pending: needed && (!reply || !!error) && pending };
}
