import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import type { Rect } from "../../src/game/cells";
import type { Command, Lane, Message, Session, State } from "../../src/wire";
import { program, type Server, testHost } from "./server";

/** A player without a browser, who speaks the protocol from Node. */
export class Rival {
  id = "";
  state?: State;
  readonly heard: Message[] = [];
  private token = "";
  private socket?: WebSocket;
  private readonly api: string;

  constructor(server: Server) {
    this.api = `${server.url.replace(testHost, "127.0.0.1")}/api`;
  }

  async register(name: string): Promise<this> {
    const { token = "", player } = await this.post<Session>("/players", { name });
    [this.token, this.id] = [token, player.id];
    return this;
  }

  async post<T = { code: string }>(path: string, body: object = {}): Promise<T> {
    const headers = { "Content-Type": "application/json", ...this.credentials };
    const reply = await fetch(this.api + path, { method: "POST", headers, body: JSON.stringify(body) });
    const json = await reply.json();
    expect(reply.ok, JSON.stringify(json)).toBe(true);
    return json as T;
  }

  /** Takes a seat, and leaves any other room's socket. */
  async join(code: string): Promise<void> {
    this.hangUp();
    this.state = undefined;
    this.socket = new WebSocket(`${this.api}/rooms/${code}/ws`, { headers: this.credentials });
    this.socket.on("message", (data) => {
      const message: Message = JSON.parse(String(data));
      this.heard.push(message);
      if (message.type === "state") this.state = message;
    });
    await this.until((state) => state.code === code);
  }

  send(command: Command): void {
    this.socket?.send(JSON.stringify(command));
  }

  async until(holds: (state: State) => boolean): Promise<State> {
    await expect.poll(() => this.state && holds(this.state), { intervals: [25] }).toBe(true);
    return this.state as State;
  }

  /** A player's progress in whole percent, as the latest message that has it says. */
  progress(name: string): number | undefined {
    const id = this.state?.players.find((player) => player.name === name)?.id;
    const lanes = this.heard.flatMap((message): Pick<Lane, "id" | "progress">[] =>
      message.type === "state" || message.type === "progress" ? message.players : [],
    );
    const lane = lanes.findLast((lane) => lane.id === id);
    return lane && Math.floor(lane.progress * 100 + 1e-9);
  }

  /** Waits for the reveal, and makes the solution's moves from index `from` up to `to`. */
  async solve(from = 0, to?: number): Promise<void> {
    const { puzzle } = await this.until(({ phase }) => phase === "racing");
    const output = execFileSync(program("gridrace"), ["solve"], { input: JSON.stringify(puzzle) });
    const moves = (JSON.parse(String(output)).solution as (Rect | string)[]).flatMap((part, row): object[] =>
      typeof part === "string"
        ? [...part].flatMap((cell, col) =>
            cell === "#" ? { op: "set", cells: [[row, col]], to: "black" } : [],
          )
        : [{ op: "draw", rect: part }],
    );
    for (const [i, move] of moves.slice(from, to).entries())
      this.send({ type: "move", n: from + i + 1, move });
  }

  hangUp(): void {
    this.socket?.removeAllListeners("message").close();
  }

  private get credentials(): Record<string, string> {
    return this.token ? { Authorization: `Bearer ${this.token}` } : {};
  }
}
