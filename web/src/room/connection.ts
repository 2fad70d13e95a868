import type { ApiError } from "../api/errors";
import { findRoom } from "../api/rooms";
import { identify } from "../api/session";
import {
  CloseLeft,
  CloseRemoved,
  CloseRoomGone,
  CloseSignedOut,
  CloseTakenOver,
  type Command,
  type Message,
} from "../wire";
import { type Address, commentaryKey } from "./address";
import { ReconnectingSocket, type SocketListener, type SocketStatus } from "./socket";

type Ending = "taken" | "left" | "removed" | "gone" | "spoiler" | "banned" | "other_player" | "signed_out";
export type ConnectionState = SocketStatus<Ending>;

const endings: Record<number, Ending> = {
  [CloseLeft]: "left",
  [CloseRemoved]: "removed",
  [CloseRoomGone]: "gone",
  [CloseSignedOut]: "signed_out",
};
const refusals: Record<string, Ending> = {
  no_room: "gone",
  room_unreadable: "gone",
  spoiler: "spoiler",
  banned: "banned",
  other_player: "other_player",
};
/** How long after it was abandoned a socket may still take the seat. */
const strayMs = 60_000;

/** A socket to one room that reconnects by itself, unless the server says not to. */
export class Connection extends ReconnectingSocket<Message, Ending> {
  /** The server's latest refusal of this room, which may say more than the status does. */
  refusal?: ApiError;
  /** Whose seat this tab has, and the node that last served it. Both come from the latest state. */
  private last?: { player: string; node?: string };
  /** When this tab closed sockets that had had no message yet. A slow server may still give one of them the seat. */
  private abandonedAt: number[] = [];

  constructor(
    private readonly address: Address,
    listener: SocketListener<Message, Ending>,
  ) {
    super(listener);
  }

  /** Sends if online, and reports whether it did. */
  send(command: Command): boolean {
    return this.transmit(command, ["ping", "move", "leave"].includes(command.type));
  }

  override close(): void {
    const abandoning = this.socket && this.status !== "online" && this.socket.readyState <= WebSocket.OPEN;
    if (abandoning) this.abandonedAt.push(Date.now());
    super.close();
  }

  protected path(): string {
    return `/rooms/${encodeURIComponent(this.address.code)}/ws?${this.query()}`;
  }

  protected async check(): Promise<Ending | undefined> {
    const { code, watch } = this.address;
    const [, caller] = await Promise.all([findRoom(code, watch), watch ? undefined : identify()]);
    return caller && this.last && caller.id !== this.last.player ? "other_player" : undefined;
  }

  protected endingOfRefusal(error: ApiError): Ending | undefined {
    this.refusal = error;
    return refusals[error.code];
  }

  protected endingOfClose(code: number): Ending | undefined {
    return code === CloseTakenOver ? this.takenOver() : endings[code];
  }

  protected override receive(message: Message): void {
    if (message.type === "state") this.last = { player: message.you.id, node: message.node };
    super.receive(message);
  }

  private query(): URLSearchParams {
    const { watch, listen } = this.address;
    const query = new URLSearchParams();
    if (watch) query.set("watch", "1");
    if (listen) query.set("listen", "1");
    const commentary = watch && !listen && commentaryKey();
    if (commentary) query.set("commentary", commentary);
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
  private takenOver(): Ending | undefined {
    this.abandonedAt = this.abandonedAt.filter((at) => Date.now() - at < strayMs);
    const abandoned = this.abandonedAt.pop();
    return abandoned === undefined ? "taken" : undefined;
  }
}
