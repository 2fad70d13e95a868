import { useWholeEvent } from "../event-feed/useWholeEvent";
import type { Event } from "../wire";

/** A screen is left on all evening, and the whole standings can be large. */
const refreshMs = 5000;

/** Changes whenever the scores may have. */
function scoringOf({ round, phase, rounds }: Event): string {
  return [round, phase, ...rounds.map((each) => each.void)].join();
}

/** The event with all its standings. Until those of the present scores arrive, it has only the socket's rows. */
export function useWholeStandings(event: Event): Event {
  const { whole } = useWholeEvent(event, { refreshMs });
  if (!whole || scoringOf(whole) !== scoringOf(event)) return event;
  return { ...event, standings: whole.standings, entrants: whole.entrants };
}
