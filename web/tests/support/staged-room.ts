import type { WebSocketRoute } from "@playwright/test";
import type { Message, Player as Seat, State } from "../../src/wire";
import type { Player } from "./player";
import { answerPingsInPage } from "./pongs";
import { strips } from "./puzzles";

export const stagedCode = "ACDEFH";

/** A seat in a race that is on. Its id is its name in lower case. */
export function seat(name: string, facts: Partial<Seat> = {}): Seat {
  const numbers = { progress: 0.4, place: 0, ms: 0, hints: 0, penaltyMs: 0, wins: 0, rating: 0, change: 0 };
  const flags = {
    bot: false,
    ghost: false,
    tooFast: false,
    won: false,
    away: false,
    left: false,
    rematch: false,
  };
  return { id: name.toLowerCase(), name, status: "solving", ...numbers, ...flags, ...facts };
}

export function solved(place: number, ms: number): Partial<Seat> {
  return { status: "solved", progress: 1, place, ms, won: place === 1 };
}

export const settings = {
  kind: "shikaku",
  size: 5,
  difficulty: "easy",
  limitSeconds: 600,
  hideBoards: false,
  hintSeconds: 0,
  bestOf: 0,
  listed: false,
};

const racing: State = {
  type: "state",
  code: stagedCode,
  mode: "private",
  counts: false,
  race: 1,
  phase: "racing",
  settings,
  host: "ada",
  owner: "ada",
  node: "first",
  startsInMs: 0,
  elapsedMs: 20_000,
  puzzle: strips(5, 5),
  hints: "off",
  audience: 0,
  players: [seat("Ada"), seat("Ben")],
  waiting: [],
  you: { id: "ada", role: "player", n: 0 },
};

/**
 * A room whose server is played by the test, for states that a real one takes minutes to reach. The viewer
 * is Ada. Call it before loading a page.
 */
export async function stageRoom({ page }: Player, base: Partial<State> = {}) {
  let state = { ...racing, ...base };
  let socket: WebSocketRoute | undefined;
  const room = {
    up: true,
    /** Whom the browser's cookie names. */
    caller: "ada",
    /** The query of each socket so far. */
    queries: [] as string[],
    send: (message: Message) => socket?.send(JSON.stringify(message)),
    show(change: Partial<State>) {
      state = { ...racing, ...base, ...change };
      room.send(state);
    },
    hangUp: () => socket?.close({ code: 1012 }),
  };
  await page.route(`**/api/rooms/${stagedCode}*`, (route) => route.fulfill({ json: { code: stagedCode } }));
  await page.route("**/api/session", (route) =>
    route.fulfill({ json: { player: { id: room.caller, name: "Ada" } } }),
  );
  await page.routeWebSocket(/\/ws/, (opened) => {
    if (!room.up) return opened.close({ code: 1012 });
    socket = opened;
    room.queries.push(new URL(opened.url()).search);
    room.send(state);
  });
  await answerPingsInPage(page);
  return room;
}
