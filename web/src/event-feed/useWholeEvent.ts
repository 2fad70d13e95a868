import { useEffect, useRef } from "preact/hooks";
import { request } from "../api/request";
import { useReply } from "../api/useReply";
import type { Event } from "../wire";
import { tagEvent } from "./namesakes";

/**
 * The event with every row of its standings, of which the socket carries only the first 50. It is fetched again
 * after a change, but at most every `refreshMs`: while a crowd joins, the event changes many times a second.
 * `whole` is unset until it arrives, if it is not `wanted`, and if the socket's event lacks no row.
 */
export function useWholeEvent(event: Event, { wanted = true, refreshMs = 2000 } = {}) {
  const needed = wanted && event.entrants > event.standings.length;
  const askedAbout = useRef(event);
  const askedAt = useRef(0);
  const { reply, error, reload, pending } = useReply(String(needed), async () => {
    if (!needed) return undefined;
    askedAbout.current = event;
    askedAt.current = performance.now();
    return tagEvent(await request<Event>("GET", `/events/${event.code}`));
  });
  useEffect(() => {
    if (!needed || !reply || askedAbout.current === event) return;
    const timer = setTimeout(reload, askedAt.current + refreshMs - performance.now());
    return () => clearTimeout(timer);
  }, [event, reply, needed]);
  return { whole: reply, pending: needed && (!reply || !!error) && pending };
}
