import { execFileSync } from "node:child_process";
import { type CDPSession, expect, type Page } from "@playwright/test";
import type { Point } from "../../src/board/pan";
import type { Cell, Rect } from "../../src/game/cells";
import type { Kind } from "../../src/game/kind";
import type { Puzzle } from "../../src/game/rules";
import type { NewRoom, Phase, Settings } from "../../src/wire";
import { program } from "./server";

/** The cells that a pointer passes through, from going down to coming up. */
export type Gesture = [Cell, ...Cell[]];

interface DragOptions {
  button?: "left" | "right";
  /** Runs before the pointer comes up. */
  midway?(): Promise<void>;
  /** The system takes the touch away, so the finger never comes up. */
  cancel?: boolean;
}

/** A person at one tab. They act only through what the page shows. */
export class Player {
  /** The latest puzzle that the server revealed to this tab. */
  puzzle?: Puzzle;
  private touchScreen?: CDPSession;

  constructor(
    readonly page: Page,
    private readonly touch = false,
  ) {
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => this.notePuzzle(String(payload))),
    );
  }

  private notePuzzle(message: string): void {
    const { next, you, puzzle } = JSON.parse(message);
    this.puzzle = next ?? you?.puzzle ?? puzzle ?? this.puzzle;
  }

  /** Has the page pass on its sockets' messages, which Firefox does not report. Call it before loading a page. */
  async relayMessages(): Promise<void> {
    await this.page.exposeFunction("noteMessage", (message: string) => this.notePuzzle(message));
    await this.page.addInitScript(() => {
      const { noteMessage } = window as unknown as { noteMessage(message: string): void };
      window.WebSocket = class extends WebSocket {
        constructor(url: string | URL) {
          super(url);
          this.addEventListener("message", ({ data }) => data.includes('"puzzle"') && noteMessage(data));
        }
      };
    });
  }

  get cells() {
    return this.page.getByRole("gridcell");
  }

  get connection() {
    return this.page.getByRole("status", { name: "Connection" });
  }

  get results() {
    return this.page.getByRole("table", { name: "Results" }).getByRole("row");
  }

  get boards() {
    return this.page.getByRole("region", { name: "Boards" }).getByRole("figure");
  }

  get remarks() {
    return this.page.getByRole("region", { name: "Remarks" });
  }

  get news() {
    return this.page.getByRole("log", { name: "Race news" });
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  lane(name: string) {
    return this.page.getByRole("progressbar", { name, exact: true });
  }

  async progress(name: string): Promise<number> {
    // The lanes follow the board by a frame.
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    return Number(await this.lane(name).getAttribute("aria-valuenow"));
  }

  async press(name: string): Promise<void> {
    await (this.touch ? this.button(name).tap() : this.button(name).click());
  }

  /** Jumps an installed clock on, and lets any request that a timer then makes reach the network. */
  async idle(ms: number): Promise<void> {
    await this.page.clock.runFor(100); // pending effects run, and set their timers
    await this.page.clock.fastForward(ms);
    await this.page.evaluate(async () => void (await fetch("/healthz")));
  }

  /**
   * Starts to record the texts of the elements that match a selector, and returns a reader of them. It is
   * for what goes away by itself, which a busy machine could miss between two looks.
   */
  async record(selector: string): Promise<() => Promise<string[]>> {
    const seen = await this.page.evaluateHandle((selector) => {
      const texts = new Set<string>();
      const look = () => {
        for (const element of document.querySelectorAll(selector)) texts.add(element.textContent);
      };
      const changes = { subtree: true, childList: true, characterData: true, attributes: true };
      new MutationObserver(look).observe(document.body, changes);
      return texts;
    }, selector);
    return () => seen.evaluate((texts) => [...texts]);
  }

  /** Goes to a page as a link would, which costs far less than loading it. */
  async follow(path: string): Promise<void> {
    await this.page.evaluate((path) => {
      history.pushState(null, "", path);
      dispatchEvent(new PopStateEvent("popstate"));
    }, path);
  }

  async choose(name: string | RegExp): Promise<void> {
    await this.page.getByRole("radio", { name }).check();
  }

  async rename(name: string): Promise<void> {
    await this.page.bringToFront(); // the field saves on blur, which Firefox fires only in the front window
    await this.page.getByLabel("Your name").fill(name);
    await this.page.getByLabel("Your name").press("Enter");
  }

  /** Makes a room from the home page, and returns its link. */
  async host(name: string, kind: Kind, size?: number): Promise<string> {
    await this.page.goto("/");
    await this.rename(name);
    await this.choose(`${kind.title} ${kind.subtitle}`);
    if (size) await this.choose(`${size}×${size}`);
    await this.press("Create a room");
    return this.page.getByLabel("Invite link").inputValue();
  }

  /** Becomes a new player, without loading the client. */
  async register(name: string): Promise<void> {
    await this.page.goto("/healthz");
    await this.page.evaluate(async (body) => {
      await fetch("/api/players", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    }, JSON.stringify({ name }));
  }

  /** Like `hostRoom`, on a puzzle of the test's own. */
  hostPuzzle(puzzle: Puzzle, settings: Partial<Settings> = {}): Promise<string> {
    return this.hostRoom({ ...settings, kind: puzzle.kind, puzzle });
  }

  /** Makes a room as Ada, without the home page, opens its lobby and returns its link. */
  async hostRoom(room: Partial<NewRoom>): Promise<string> {
    await this.register("Ada");
    const reply = await this.page.evaluate(async (body) => {
      const headers = { "Content-Type": "application/json" };
      return (await fetch("/api/rooms", { method: "POST", headers, body })).json();
    }, JSON.stringify(room));
    expect(reply).toHaveProperty("code", expect.stringMatching(/^[A-Z\d]{6}$/));
    await this.page.goto(`/r/${reply.code}`);
    return this.page.url();
  }

  async join(name: string, link: string): Promise<void> {
    await this.page.goto(link);
    await this.rename(name);
    await expect(this.page.getByRole("list", { name: "Players" })).toContainText(name);
  }

  async giveUp(): Promise<void> {
    await this.press("Give up");
    await this.page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  }

  /** What every cell says of itself, in row order. */
  async board(): Promise<string[]> {
    await this.cells.first().waitFor();
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-label") ?? ""));
  }

  /** The gestures that solve the revealed puzzle, by way of `gridrace solve`. */
  async solution(): Promise<Gesture[]> {
    await this.page.locator(".cells").waitFor();
    const output = execFileSync(program("gridrace"), ["solve"], { input: JSON.stringify(this.puzzle) });
    const { verdict, solution } = JSON.parse(String(output)) as {
      verdict: string;
      solution: (Rect | string)[];
    };
    expect(verdict).toBe("unique");
    return solution.flatMap((part, row): Gesture[] =>
      typeof part === "string"
        ? [...part].flatMap((letter, col): Gesture[] => (letter === "#" ? [[[row, col]]] : []))
        : [
            [
              [part[0], part[1]],
              [part[0] + part[2] - 1, part[1] + part[3] - 1],
            ],
          ],
    );
  }

  async play(gestures: Gesture[], button: "left" | "right" = "left"): Promise<void> {
    const toPoints = await this.locateBoard();
    for (const gesture of gestures) await this.trace(toPoints(gesture), { button });
  }

  /** Presses keys, named as Playwright names them and parted by spaces. */
  async keys(names: string): Promise<void> {
    for (const name of names.split(" ").filter(Boolean)) await this.page.keyboard.press(name);
  }

  /** Makes gestures by keyboard alone, on a board of at most 11 rows. */
  async type(gestures: Gesture[]): Promise<void> {
    const arrows = ([row, col]: Cell, [toRow, toCol]: Cell, held = "") =>
      `${held}Arrow${toRow < row ? "Up" : "Down"} `.repeat(Math.abs(toRow - row)) +
      `${held}Arrow${toCol < col ? "Left" : "Right"} `.repeat(Math.abs(toCol - col));
    await this.keys("Home PageUp");
    let at: Cell = [0, 0];
    for (const [from, to = from] of gestures) {
      await this.keys(`${arrows(at, from)}${arrows(from, to, "Shift+")}Space`);
      at = to;
    }
  }

  /** The top left corner of the board, five cells wide: "#" for black or covered, "o" for a dot. */
  async corner(rows: number): Promise<string[]> {
    const letters = (await this.board()).map((label) =>
      /^[^.]*(: black|rectangle)/.test(label) ? "#" : /^[^.]*: dot/.test(label) ? "o" : ".",
    );
    const width = this.puzzle?.width ?? 0;
    return Array.from({ length: rows }, (_, row) => letters.slice(row * width, row * width + 5).join(""));
  }

  /** Makes one gesture with real input events. */
  async drag(gesture: Gesture, how: DragOptions = {}): Promise<void> {
    const toPoints = await this.locateBoard();
    await this.trace(toPoints(gesture), how);
  }

  /** Waits for the board, and returns a function that gives the middles of a gesture's cells on the screen. */
  private async locateBoard(): Promise<(gesture: Gesture) => Point[]> {
    const area = await this.page.locator(".cells").boundingBox();
    if (!area || !this.puzzle) throw new Error("There is no board to play on.");
    const side = area.width / this.puzzle.width;
    return (gesture) =>
      gesture.map(([row, col]) => ({ x: area.x + (col + 0.5) * side, y: area.y + (row + 0.5) * side }));
  }

  private trace(points: Point[], how: DragOptions): Promise<void> {
    return this.touch ? this.traceByFinger(points, how) : this.traceByMouse(points, how);
  }

  private async traceByFinger(points: Point[], { midway, cancel }: DragOptions): Promise<void> {
    this.touchScreen ??= await this.page.context().newCDPSession(this.page);
    for (const [i, point] of points.entries()) {
      await this.touchScreen.send("Input.dispatchTouchEvent", {
        type: i ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    }
    await midway?.();
    await this.touchScreen.send("Input.dispatchTouchEvent", {
      type: cancel ? "touchCancel" : "touchEnd",
      touchPoints: [],
    });
  }

  private async traceByMouse(points: Point[], { midway, button }: DragOptions): Promise<void> {
    const { mouse } = this.page;
    for (const [i, { x, y }] of points.entries()) {
      await mouse.move(x, y);
      if (i === 0) await mouse.down({ button });
    }
    await midway?.();
    await mouse.up({ button });
  }

  /** Puts this tab's sockets through a line that the test can break. Call it before loading a page. */
  async unreliableLine() {
    const line = {
      up: true,
      sockets: 0,
      /** The line goes down, once, right after it has carried a state in this phase. */
      downAfter: undefined as Phase | undefined,
      cut: async () => {},
    };
    await this.page.routeWebSocket(/\/ws/, (socket) => {
      if (!line.up) return socket.close({ code: 1013 });
      line.sockets++;
      const server = socket.connectToServer();
      socket.onMessage((message) => line.up && server.send(message));
      server.onMessage((message) => {
        if (!line.up) return;
        socket.send(message);
        if (line.downAfter && JSON.parse(String(message)).phase === line.downAfter) {
          line.up = false;
          line.downAfter = undefined;
        }
      });
      line.cut = async () => {
        line.up = false;
        await Promise.all([socket.close({ code: 1013 }), server.close()]);
      };
    });
    return line;
  }
}
