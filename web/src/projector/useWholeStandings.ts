import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../api/request";
import { tagEvent } from "../event-feed/namesakes";
import type { Event } from "../wire";

/** Every latecomer changes the event, and the whole standings can be large. */
const askEveryMs = 5000;

/** Changes whenever the scores may have. */
function scoringOf({ round, phase, rounds }: Event): string {
  return [round, phase, ...rounds.map((each) => each.void)].join();
}

/** The event with all its standings, of which a socket carries only the first. Until they arrive, it has those. */
export function useWholeStandings(event: Event): Event {
  const [whole, setWhole] = useState<Event>();
  const askedAt = useRef(Number.NEGATIVE_INFINITY);
  const cut = event.standings.length < event.entrants;
  const latest = useRef(event);
  latest.current = event;
  const [asked, setAsked] = useState<Event>();
  const due = cut && asked !== event;
  useEffect(() => {
    if (!due) return;
    const ask = async () => {
      askedAt.current = performance.now();
      setAsked(latest.current);
      try {
        setWhole(tagEvent(await request<Event>("GET", `/events/${event.code}`)));
      } catch {
        setAsked(undefined); // asks again
      }
    };
    const timer = setTimeout(ask, Math.max(0, askedAt.current + askEveryMs - performance.now()));
    return () => clearTimeout(timer);
  }, [due, asked]);
  if (!cut || !whole || scoringOf(whole) !== scoringOf(event)) return event;
  return { ...event, standings: whole.standings, entrants: whole.entrants };
}
