import type { ApiError } from "../api/request";
import { findRoom, socketAddress } from "../api/rooms";
import { identify } from "../api/session";
import { CloseLeft, CloseRemoved, CloseRoomGone, CloseTakenOver, type Command, type Message } from "../wire";
import type { Address } from "./address";

type Ending = "taken" | "left" | "removed" | "gone" | "spoiler" | "banned";
export type Link = "connecting" | "online" | "reconnecting" | Ending;

/** What the server has given as its reason for not taking the socket. */
export type Obstacle = { kind: "store" } | { kind: "limit"; message: string };

/** A node that is stopping, or that drops a slow reader, uses the same codes with other words. */
export function storeObstacle(words: string): Obstacle | undefined {
  return /\bstore\b/.test(words) ? { kind: "store" } : undefined;
}

const closeTryLater = 1013;
const endings: Record<number, Ending> = {
  [CloseLeft]: "left",
  [CloseTakenOver]: "taken",
  [CloseRemoved]: "removed",
  [CloseRoomGone]: "gone",
};
/** The refusals that asking again would not change. */
const refusals: Record<string, Ending> = {
  no_room: "gone",
  room_unreadable: "gone",
  spoiler: "spoiler",
  banned: "banned",
};
const pingEveryMs = 10_000;
const patienceMs = 6000;
const strayMs = 60_000;
const longAbsenceMs = 3000;
const longestWaitMs = 3_600_000;

/** Doubles from 250 ms to 8 s, with jitter so that a restarted server is not met by everyone at once. */
export function backoffMs(failures: number, random: number): number {
  return Math.min(8000, 250 * 2 ** failures) * (0.5 + random / 2);
}

interface Listener {
  onLink(link: Link): void;
  /** `first` marks a socket's first message. */
  onMessage(message: Message, first: boolean): void;
}

type Timer = ReturnType<typeof setTimeout>;

/** A socket to one room that comes back by itself, unless the server says not to. */
export class Connection {
  link: Link = "connecting";
  /** Lasts until a socket is greeted, since a proxy may hide a server that is not ready. */
  obstacle?: Obstacle;
  private socket?: WebSocket;
  /** Counts hang-ups, so that an attempt can tell that it has been abandoned. */
  private attempt = 0;
  private failures = 0;
  /** When this tab gave up on sockets that had not been greeted. A slow server may seat one yet. */
  private strays: number[] = [];
  private retry?: Timer;
  private pings?: Timer;
  private deadline?: Timer;

  constructor(
    private readonly address: Address,
    private readonly listener: Listener,
  ) {}

  async open(): Promise<void> {
    this.close();
    if (this.link !== "reconnecting") this.setLink("connecting");
    const { attempt } = this;
    const { code, watch } = this.address;
    try {
      // A browser is not told why a socket was refused, so ask about the room first.
      await Promise.all([findRoom(code, watch), watch || identify()]);
      if (attempt === this.attempt) this.dial();
    } catch (error) {
      if (attempt === this.attempt) this.refused(error as ApiError);
    }
  }

  close(): void {
    this.attempt++;
    clearTimeout(this.retry);
    clearInterval(this.pings);
    clearTimeout(this.deadline);
    this.retry = this.deadline = undefined;
    if (!this.socket) return;
    if (this.link !== "online" && this.socket.readyState <= WebSocket.OPEN) this.strays.push(Date.now());
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  /** Sends if online, and reports whether it did. */
  send(command: Command): boolean {
    if (this.link !== "online" || !this.socket) return false;
    this.socket.send(JSON.stringify(command));
    if (["ping", "move", "leave"].includes(command.type)) this.expectReply();
    return true;
  }

  /**
   * For when the page or the network has come back: retries without waiting, or checks the socket. After
   * a long absence the socket may be dead and the page's clock may have stood still, so it starts afresh.
   */
  wake(awayMs = 0): void {
    if (this.link === "online" && awayMs >= longAbsenceMs) this.drop();
    if (this.retry !== undefined) void this.open();
    else this.send({ type: "ping" });
  }

  /** Hangs up, and tries again later unless this is an ending. */
  drop(ending?: Ending): void {
    if (!ending) {
      this.retryLater();
      return;
    }
    this.close();
    this.obstacle = undefined;
    this.setLink(ending);
  }

  /** Hangs up, and backs off on top of any wait that the server asked for. */
  retryLater(obstacle = this.obstacle, afterMs = 0): void {
    this.close();
    this.obstacle = obstacle;
    const waitMs = Math.min(afterMs, longestWaitMs) + backoffMs(this.failures++, Math.random());
    this.retry = setTimeout(() => this.open(), waitMs);
    this.setLink("reconnecting");
  }

  private refused({ code, message, status, retryAfterMs }: ApiError): void {
    if (refusals[code]) this.drop(refusals[code]);
    else if (status === 429) this.retryLater({ kind: "limit", message }, retryAfterMs);
    else this.retryLater(code === "unavailable" ? storeObstacle(message) : undefined, retryAfterMs);
  }

  private dial(): void {
    this.socket = new WebSocket(socketAddress(this.address.code, this.address.watch));
    this.socket.onclose = ({ code, reason }) => {
      if (code === closeTryLater) this.retryLater(storeObstacle(reason));
      else this.drop(code === CloseTakenOver && this.blameStray() ? undefined : endings[code]);
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.pings = setInterval(() => this.send({ type: "ping" }), pingEveryMs);
    this.expectReply();
  }

  /** Each stray can explain the loss of the seat once, so two real tabs do not fight for ever. */
  private blameStray(): boolean {
    this.strays = this.strays.filter((at) => Date.now() - at < strayMs);
    return this.strays.pop() !== undefined;
  }

  private receive(message: Message): void {
    clearTimeout(this.deadline);
    this.deadline = this.obstacle = undefined;
    // A greeting is no proof of health: a server that greets and then hangs up is still backed off from.
    if (message.type === "ack" || message.type === "pong") this.failures = 0;
    const first = this.link !== "online";
    if (first) this.setLink("online");
    this.listener.onMessage(message, first);
    // Behind any resent moves, so a server that fails on those hangs up before it answers.
    if (first) this.send({ type: "ping" });
  }

  private expectReply(): void {
    this.deadline ??= setTimeout(() => this.drop(), patienceMs);
  }

  private setLink(link: Link): void {
    this.link = link;
    this.listener.onLink(link);
  }
}
