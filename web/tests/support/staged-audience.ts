import type { Page, WebSocketRoute } from "@playwright/test";
import type { Event, EventMessage, Lanes, Match, Racer, Round, Standing } from "../../src/wire";
import { answerPingsInPage } from "./pongs";
import { settings, stagedCode } from "./staged-room";

export const eventCode = "ACDEFHJK";

const names = ["Ada", "Ben", "Chidi", "W".repeat(24), "数独".repeat(12), "عبد الرحمن بن محمد الطويل", "Zoë"];

export function entrant(i: number) {
  return { player: { id: `p${i}`, name: names[i] ?? `Entrant ${i + 1}` }, colour: i };
}

export function round(number: number, phase: Round["phase"], facts: Partial<Round> = {}): Round {
  return { number, phase, settings, racers: 30, heats: [{ room: stagedCode }], ...facts };
}

/** `count` entrants in order, each with the same place in round 2. Ben was the best before it. */
export function standings(count: number): Standing[] {
  return Array.from({ length: count }, (_, i) => {
    const gained = count - i + (i === 0 ? 2 : 0);
    const earlier = count - i - (i === 0 ? 2 : 0);
    const ms = 30_000 + i * 1234;
    const result = { round: 2, heat: 0, status: "solved" as const, place: i + 1, ms, points: gained };
    return { ...entrant(i), rank: i + 1, points: earlier + gained, solved: 2, ms: 2 * ms, results: [result] };
  });
}

/** Round 2, with the entrants of `order` leading in that order. The first `solved` of them are done. */
export function lanes(order: number[], solved: number, facts: Partial<Lanes> = {}): Lanes {
  const leaders = order.map((i, place): Racer => {
    const run = { ...entrant(i), rank: place + 1, heat: 0 };
    if (place < solved) return { ...run, status: "solved", progress: 1, ms: 30_000 + place * 1234 };
    return { ...run, status: "solving", progress: 1 - (place + 1) / (order.length + 1) };
  });
  const clock = { startsInMs: 0, elapsedMs: 65_000 };
  return { type: "lanes", round: 2, ...clock, racers: order.length, solved, leaders, ...facts };
}

export function match(first?: number, second?: number, facts: Partial<Match> = {}): Match {
  const side = (i?: number) => (i === undefined ? { colour: 0 } : { ...entrant(i), seed: i + 1 });
  return { sides: [side(first), side(second)], ...facts };
}

const lobby: Event = {
  type: "event",
  code: eventCode,
  name: "Thursday Puzzle Night",
  phase: "lobby",
  organisers: [{ id: "olga", name: "Olga" }],
  entryClosed: false,
  finalists: 8,
  round: 0,
  rounds: [round(1, "planned"), round(2, "planned"), round(3, "planned")],
  entrants: 0,
  standings: [],
  bracket: [],
  you: { id: "", entered: false },
};

/** An event as its audience sees it, whose server is played by the test. Call it before loading a page. */
export async function stageAudience(page: Page) {
  let event = lobby;
  let socket: WebSocketRoute | undefined;
  const send = (message: EventMessage) => socket?.send(JSON.stringify(message));
  const sendEvent = () => send({ ...event, standings: event.standings.slice(0, 50) });
  const staged = {
    up: true,
    send,
    /** Changes the event from what it was. */
    show(change: Partial<Event>) {
      event = { ...event, ...change, entrants: (change.standings ?? event.standings).length };
      sendEvent();
    },
    hangUp: (code = 1012) => socket?.close({ code }),
  };
  await page.route(`**/api/events/${eventCode}`, (route) => route.fulfill({ json: event }));
  await page.routeWebSocket(/\/events\/.*\/ws/, (opened) => {
    if (!staged.up) return opened.close({ code: 1012 });
    socket = opened;
    sendEvent();
  });
  await answerPingsInPage(page);
  return staged;
}
