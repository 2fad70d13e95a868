import { mock } from "node:test";
import { expect, test } from "@playwright/test";
import { Connection } from "../src/room/connection";
import { CloseTakenOver } from "../src/wire";

/** The server's end is the test's to play. */
class Socket {
  static OPEN = 1;
  static made: Socket[] = [];
  readyState = 1;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number; reason: string }) => void;

  constructor() {
    Socket.made.push(this);
  }
  send(data: string) {
    if (JSON.parse(data).type === "ping") this.say("pong");
  }
  close() {}
  say(type: string) {
    this.onmessage?.({ data: JSON.stringify({ type, you: { id: "ada" } }) });
  }
  end(code: number, reason = "") {
    this.readyState = 3;
    this.onclose?.({ code, reason });
  }
}

const real = { WebSocket: globalThis.WebSocket, fetch, location: globalThis.location };
const latest = () => Socket.made.at(-1) as Socket;

async function connected(
  play: (connection: Connection, wait: (ms: number) => Promise<void>) => Promise<void>,
) {
  const fetch = async () => new Response("{}");
  Object.assign(globalThis, { WebSocket: Socket, fetch, location: new URL("http://gridrace.test") });
  mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  Socket.made = [];
  try {
    const connection = new Connection({ code: "ACDEFH", watch: true }, { onStatus() {}, onMessage() {} });
    await connection.open();
    await play(connection, async (ms) => {
      mock.timers.tick(ms);
      await new Promise(setImmediate);
    });
  } finally {
    mock.timers.reset();
    Object.assign(globalThis, real);
  }
}

test("a tab takes its seat back from a socket that it gave up on, but not from another tab", () =>
  connected(async (connection, wait) => {
    await wait(6000);
    await wait(250);
    latest().say("state");
    latest().end(CloseTakenOver);
    await wait(250);
    expect(Socket.made).toHaveLength(3);
    latest().say("state");
    latest().end(CloseTakenOver);
    expect(connection.status).toBe("taken");
  }));

for (const [text, outage] of Object.entries({
  "store_unavailable: anything at all": true,
  "stopping: the store is fine": false,
  "the store is unavailable": false,
})) {
  test(`the close frame "${text}" is retried, and read by its reason alone`, () =>
    connected(async (connection, wait) => {
      latest().end(1013, text);
      expect(connection.obstacle).toEqual(outage ? { kind: "store" } : undefined);
      await wait(250);
      expect(Socket.made).toHaveLength(2);
    }));
}

test("a player who is idle after an outage reconnects quickly the next time", () =>
  connected(async (_, wait) => {
    for (const ms of [250, 500, 1000, 2000]) {
      latest().end(1006);
      await wait(ms);
    }
    latest().say("state");
    latest().end(1006);
    await wait(250);
    expect(Socket.made).toHaveLength(6);
  }));
