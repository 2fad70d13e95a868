import { request } from "../api/request";
import { sendAsPlayer } from "../api/session";
import type {
  Code,
  EntrantChange,
  EventChange,
  EventSummary,
  Events,
  NewEvent,
  PuzzleList,
  PuzzleText,
  RoundChange,
  RoundNumber,
} from "../wire";

/** The server solves every imported puzzle, or generates the round's, before it answers. */
const puzzleWaitMs = 90_000;
const waitMs = 15_000;

export async function createEvent(event: NewEvent): Promise<string> {
  return (await sendAsPlayer<Code>("POST", "/events", event, puzzleWaitMs)).code;
}

export async function listEvents(): Promise<EventSummary[]> {
  return (await request<Events>("GET", "/session/events")).events;
}

export function readPuzzles(text: string): Promise<PuzzleList> {
  return sendAsPlayer("POST", "/puzzles/read", { text } satisfies PuzzleText, puzzleWaitMs);
}

export function csvPath(code: string): string {
  return `/api/events/${code}/standings.csv`;
}

/** The changes that can be made to one event. Their effects arrive on its socket. */
export function commandsFor(code: string) {
  const send = (method: string, path: string, body: object = {}, until = waitMs) =>
    sendAsPlayer<void>(method, `/events/${code}${path}`, body, until);
  return {
    join: () => send("POST", "/join"),
    leave: () => send("POST", "/leave"),
    change: (change: EventChange) => send("PATCH", "", change, puzzleWaitMs),
    start: (round: number) => send("POST", "/next", { round } satisfies RoundNumber, puzzleWaitMs),
    end: (round: number) => send("POST", "/end-round", { round } satisfies RoundNumber),
    changeRound: (round: number, change: RoundChange) => send("PATCH", `/rounds/${round}`, change),
    changeEntrant: (id: string, change: EntrantChange) =>
      send("PATCH", `/entrants/${encodeURIComponent(id)}`, change),
    makeCommentary: () => send("POST", "/commentary"),
    revokeCommentary: () => send("DELETE", "/commentary"),
  };
}
