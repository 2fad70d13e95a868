import { type ApiError, isStoreOutage } from "../api/errors";
import { parseFromServer } from "../text/server-names";
import { backoffMs } from "./backoff";
import { diagnose } from "./diagnose";

/** `Ending` is why a socket stays closed for good. */
export type SocketStatus<Ending> = "connecting" | "online" | "reconnecting" | Ending;

export function hasEnded(status: SocketStatus<string>): boolean {
  return status !== "connecting" && status !== "online" && status !== "reconnecting";
}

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
const pingEveryMs = 7_000;
/** How long a ping, a move or a new socket may go without a reply. */
const replyTimeoutMs = 6000;
const longAbsenceMs = 3000;
/** One failed socket may have met a node that was just stopping. */
const socketsBeforeDiagnosis = 2;
const longestWaitMs = 3_600_000;

export interface SocketListener<Incoming, Ending> {
  onStatus(status: SocketStatus<Ending>): void;
  /** `first` marks a socket's first message. */
  onMessage(message: Incoming, first: boolean): void;
}

type Timer = ReturnType<typeof setTimeout>;

/** A socket that pings, notices silence and reconnects by itself. A subclass says where it leads and when it ends. */
export abstract class ReconnectingSocket<Incoming extends { type: string }, Ending extends string> {
  status: SocketStatus<Ending> = "connecting";
  /** Kept until a socket gets its first message, since a proxy may hide a server that is not ready. */
  obstacle?: Obstacle;
  /** When the server was last heard from, on the wall clock. */
  heardAt = 0;
  protected socket?: WebSocket;
  /** Goes up with every `close`, so that an `open` that is still waiting can tell that it was cancelled. */
  private attempt = 0;
  private failures = 0;
  private socketsMade = 0;
  /** Once a socket has opened, neither cookies nor a proxy explain a later failure. */
  private everOpened = false;
  private retry?: Timer;
  private pings?: Timer;
  private deadline?: Timer;
  /** One entry for each ping that awaits its pong, the oldest first. */
  private onPongs: ((() => void) | undefined)[] = [];

  constructor(private readonly listener: SocketListener<Incoming, Ending>) {}

  /** The socket's path under /api, with its query. */
  protected abstract path(): string;

  /**
   * Runs before each socket, because a browser is not told why a socket was refused. It throws the
   * server's refusal, or returns an ending if there should be no socket.
   */
  protected abstract check(): Promise<Ending | undefined>;

  /** The ending for a refusal that asking again would not change. */
  protected abstract endingOfRefusal(error: ApiError): Ending | undefined;

  /** The ending for a close code after which the socket must not come back. */
  protected abstract endingOfClose(code: number): Ending | undefined;

  async open(): Promise<void> {
    this.close();
    if (this.status !== "reconnecting") this.setStatus("connecting");
    const { attempt } = this;
    try {
      const ending = await this.check();
      if (attempt !== this.attempt) return;
      if (ending) return this.drop(ending);
      const suspicious = !this.everOpened && this.socketsMade >= socketsBeforeDiagnosis;
      const cause = suspicious ? await diagnose(this.path()) : undefined;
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
    this.onPongs = [];
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  /**
   * For when the page or the network has come back: retries without waiting, or checks the socket. After
   * a long absence the socket may be dead and the page's clock may have stood still, so it starts afresh.
   */
  wake(awayMs = 0): void {
    if (this.status === "online" && awayMs >= longAbsenceMs) this.drop();
    if (this.retry !== undefined) void this.open();
    else this.ping();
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

  /** Pings if online. `onPong` is called with this ping's pong, and never if the socket closes first. */
  ping(onPong?: () => void): void {
    if (this.status !== "online") return;
    this.onPongs.push(onPong);
    this.transmit({ type: "ping" }, true);
  }

  /** Sends if online, and reports whether it did. If a message that `needsReply` gets none, the socket is dropped. */
  protected transmit(message: object, needsReply: boolean): boolean {
    if (this.status !== "online" || !this.socket) return false;
    this.socket.send(JSON.stringify(message));
    if (needsReply) this.expectReply();
    return true;
  }

  protected receive(message: Incoming): void {
    clearTimeout(this.deadline);
    this.deadline = this.obstacle = undefined;
    this.heardAt = Date.now();
    // Only a reply resets the backoff, because a failing server may send the first state and then close.
    if (message.type === "ack" || message.type === "pong") this.failures = 0;
    const first = this.status !== "online";
    if (first) this.setStatus("online");
    if (message.type === "pong") this.onPongs.shift()?.();
    this.listener.onMessage(message, first);
    // The ping goes after any resent moves, so a server that fails on those closes before it answers.
    if (first) this.ping();
  }

  private refused(error: ApiError): void {
    const { reason, message, status, retryAfterMs } = error;
    const ending = this.endingOfRefusal(error);
    if (ending) this.drop(ending);
    else if (status === 429 || reason === "cross_origin")
      this.retryLater({ kind: "refusal", message }, retryAfterMs);
    else this.retryLater(storeObstacle(reason), retryAfterMs);
  }

  private dial(): void {
    this.socketsMade++;
    this.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api${this.path()}`);
    this.socket.onopen = () => {
      this.everOpened = true;
    };
    this.socket.onclose = ({ code, reason: text }) => {
      if (code === closeTryLater) this.retryLater(storeObstacle(closeReason(text)));
      else this.drop(this.endingOfClose(code));
    };
    this.socket.onmessage = (event) => this.receive(parseFromServer(event.data));
    this.pings = setInterval(() => this.ping(), pingEveryMs);
    this.expectReply();
  }

  private expectReply(): void {
    this.deadline ??= setTimeout(() => this.drop(), replyTimeoutMs);
  }

  private setStatus(status: SocketStatus<Ending>): void {
    this.status = status;
    this.listener.onStatus(status);
  }
}
