import type { ApiError } from "../api/errors";
import { isStoreOutage } from "../api/errors";
import { findRoom, socketAddress } from "../api/rooms";
import { identify } from "../api/session";
import { CloseLeft, CloseRemoved, CloseRoomGone, CloseTakenOver, type Command, type Message } from "../wire";
import type { Address } from "./address";
import { diagnose } from "./diagnose";

type Ending = "taken" | "left" | "removed" | "gone" | "spoiler" | "banned" | "other_player";
export type ConnectionState = "connecting" | "online" | "reconnecting" | Ending;

/** Why there is no socket, if that is known. */
export type Obstacle = { kind: "store" | "cookies" | "proxy" } | { kind: "refusal"; message: string };

/** A node that is stopping, or that drops a slow reader, uses the same codes with another reason. */
export function storeObstacle(reason?: string): Obstacle | undefined {
  return isStoreOutage(reason) ? { kind: "store" } : undefined;
}

/** A close frame's text is "REASON: words". An older server sends the words alone. */
function closeReason(text: string): string | undefined {
  return /^(\w+):/.exec(text)?.[1];
}

const closeTryLater = 1013;
const endings: Record<number, Ending> = {
  [CloseLeft]: "left",

  [CloseRemoved]: "removed",
  [CloseRoomGone]: "gone",
};
/** The refusals that asking again would not change. */
const refusals: Record<string, Ending> = {
  no_room: "gone",
  room_unreadable: "gone",
  spoiler: "spoiler",
  banned: "banned",
  other_player: "other_player",
};
const pingEveryMs = 7_000;
/** How long a ping, a move or a new socket may go without a reply. */
const patienceMs = 6000;
/** How long after it was abandoned a socket may still take the seat. */
const strayMs = 60_000;
const longAbsenceMs = 3000;
/** One failed socket may have met a node that was just stopping. */
const socketsBeforeDiagnosis = 2;
const longestWaitMs = 3_600_000;

/** Doubles from 250 ms to 8 s, with jitter so that a restarted server is not met by everyone at once. */
export function backoffMs(failures: number, random: number): number {
  return Math.min(8000, 250 * 2 ** failures) * (0.5 + random / 2);
}

interface Listener {
  onStatus(status: ConnectionState): void;
  /** `first` marks a socket's first message. */
  onMessage(message: Message, first: boolean): void;
}

type Timer = ReturnType<typeof setTimeout>;

/** A socket to one room that reconnects by itself, unless the server says not to. */
export class Connection {
  status: ConnectionState = "connecting";
  /** Kept until a socket gets its first message, since a proxy may hide a server that is not ready. */
  obstacle?: Obstacle;
  /** When the server was last heard from, on the wall clock. */
  heardAt = 0;
  private socket?: WebSocket;
  /** Whose seat this tab has, and the node that last served it. Both come from the latest state. */
  private last?: { player: string; node?: string };
  /** Goes up with every `close`, so that an `open` that is still waiting can tell that it was cancelled. */
  private attempt = 0;
  private failures = 0;
  private socketsMade = 0;
  /** Once a socket has opened, neither cookies nor a proxy explain a later failure. */
  private everOpened = false;
  /** When this tab closed sockets that had had no message yet. A slow server may still give one of them the seat. */
  private abandonedAt: number[] = [];
  private retry?: Timer;
  private pings?: Timer;
  private deadline?: Timer;

  constructor(
    private readonly address: Address,
    private readonly listener: Listener,
  ) {}

  async open(): Promise<void> {
    this.close();
    if (this.status !== "reconnecting") this.setStatus("connecting");
    const { attempt } = this;
    const { code, watch } = this.address;
    try {
      // A browser is not told why a socket was refused, so ask about the room first.
      const [, caller] = await Promise.all([findRoom(code, watch), watch ? undefined : identify()]);
      if (attempt !== this.attempt) return;
      if (caller && this.last && caller.id !== this.last.player) return this.drop("other_player");
      const suspicious = !this.everOpened && this.socketsMade >= socketsBeforeDiagnosis;
      const cause = suspicious ? await diagnose(this.address) : undefined;
      if (attempt !== this.attempt) return;
      this.obstacle = cause ?? this.obstacle;
      this.dial();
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
    if (this.status !== "online" && this.socket.readyState <= WebSocket.OPEN)
      this.abandonedAt.push(Date.now());
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  /** Sends if online, and reports whether it did. */
  send(command: Command): boolean {
    if (this.status !== "online" || !this.socket) return false;
    this.socket.send(JSON.stringify(command));
    if (["ping", "move", "leave"].includes(command.type)) this.expectReply();
    return true;
  }

  /**
   * For when the page or the network has come back: retries without waiting, or checks the socket. After
   * a long absence the socket may be dead and the page's clock may have stood still, so it starts afresh.
   */
  wake(awayMs = 0): void {
    if (this.status === "online" && awayMs >= longAbsenceMs) this.drop();
    if (this.retry !== undefined) void this.open();
    else this.send({ type: "ping" });
  }

  /** Closes the socket. With an `ending` it stays closed; without one it is retried later. */
  drop(ending?: Ending): void {
    if (!ending) {
      this.retryLater();
      return;
    }
    this.close();
    this.obstacle = undefined;
    this.setStatus(ending);
  }

  /** Closes the socket, and backs off on top of any wait that the server asked for. */
  retryLater(obstacle = this.obstacle, afterMs = 0): void {
    this.close();
    this.obstacle = obstacle;
    const waitMs = Math.min(afterMs, longestWaitMs) + backoffMs(this.failures, Math.random());
    this.failures++;
    this.retry = setTimeout(() => this.open(), waitMs);
    this.setStatus("reconnecting");
  }

  private refused({ code, reason, message, status, retryAfterMs }: ApiError): void {
    if (refusals[code]) this.drop(refusals[code]);
    else if (status === 429 || reason === "cross_origin")
      this.retryLater({ kind: "refusal", message }, retryAfterMs);
    else this.retryLater(storeObstacle(reason), retryAfterMs);
  }

  private dial(): void {
    this.socketsMade++;
    this.socket = new WebSocket(socketAddress(this.address.code, this.query()));
    this.socket.onopen = () => {
      this.everOpened = true;
    };
    this.socket.onclose = ({ code, reason: text }) => {
      if (code === closeTryLater) this.retryLater(storeObstacle(closeReason(text)));
      else if (code === CloseTakenOver) this.takenOver();
      else this.drop(endings[code]);
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.pings = setInterval(() => this.send({ type: "ping" }), pingEveryMs);
    this.expectReply();
  }

  private query(): URLSearchParams {
    const { watch, listen } = this.address;
    const query = new URLSearchParams();
    if (watch) query.set("watch", "1");
    if (listen) query.set("listen", "1");
    // A node that has crashed still counts this spectator, until it is named here.
    if (watch && !listen && this.last?.node) query.set("from", this.last.node);
    // Tabs share one cookie, and another tab may have made this browser someone else.
    if (!watch && this.last) query.set("player", this.last.player);
    return query;
  }

  /**
   * Another socket has the seat. If this tab abandoned one recently, that may be it, so the tab reconnects.
   * Each abandoned socket is used once only, or two real tabs would take the seat from each other for ever.
   */
  private takenOver(): void {
    this.abandonedAt = this.abandonedAt.filter((at) => Date.now() - at < strayMs);
    const abandoned = this.abandonedAt.pop();
    this.drop(abandoned === undefined ? "taken" : undefined);
  }

  private receive(message: Message): void {
    clearTimeout(this.deadline);
    this.deadline = this.obstacle = undefined;
    this.heardAt = Date.now();
    if (message.type === "state") this.last = { player: message.you.id, node: message.node };
    // Only a reply resets the backoff, because a failing server may send the first state and then close.
    if (message.type === "ack" || message.type === "pong") this.failures = 0;
    const first = this.status !== "online";
    if (first) this.setStatus("online");
    this.listener.onMessage(message, first);
    // The ping goes after any resent moves, so a server that fails on those closes before it answers.
    if (first) this.send({ type: "ping" });
  }

  private expectReply(): void {
    this.deadline ??= setTimeout(() => this.drop(), patienceMs);
  }

  private setStatus(status: ConnectionState): void {
    this.status = status;
    this.listener.onStatus(status);
  }
}
