import { playsIn } from "../event-feed/matches";
import { nextRound } from "../event-feed/rounds";
import type { Event } from "../wire";

const MAX_ENTRANTS = 2000;

/** Why the viewer cannot join. One who has left still has their row, so a full event has room for them. */
export function refusalOf({ phase, entryClosed, entrants, you }: Event) {
  if (you.barred) return "removed";
  if (phase === "finished") return "finished";
  if (entryClosed) return "closed";
  return entrants >= MAX_ENTRANTS && !you.standing ? "full" : undefined;
}

/** What comes next for an entrant of an event that is not finished. */
export function outlookOf(event: Event) {
  const { you, phase } = event;
  if (you.room) return "seated";
  const next = nextRound(event);
  const round = phase === "round" ? event.round : next?.number;
  if (round && you.sitsOut?.includes(round)) return "sitsOut";
  if (event.bracket.length > 0) return stillInFinals(event) ? "inFinals" : "outOfFinals";
  if (phase === "round") return next && !next.stage ? "late" : "tooLate";
  return phase === "lobby" ? "lobby" : "between";
}

function stillInFinals({ bracket, you }: Event): boolean {
  const matches = bracket.flatMap(({ matches }) => matches);
  const own = matches.filter((match) => playsIn(match, you.id));
  return own.length > 0 && own.every(({ winner }) => !winner || winner === you.id);
}
