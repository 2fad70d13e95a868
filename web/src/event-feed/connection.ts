import type { ApiError } from "../api/errors";
import { request } from "../api/request";
import { ReconnectingSocket, type SocketListener } from "../room/socket";
import { CloseRoomGone, CloseSignedOut, type EventMessage } from "../wire";

export type Ending = "missing" | "signed_out";

const endings: Record<number, Ending> = { [CloseRoomGone]: "missing", [CloseSignedOut]: "signed_out" };

/** A socket to one event that reconnects by itself, unless there is no such event or the device is signed out. */
export class EventConnection extends ReconnectingSocket<EventMessage, Ending> {
  private readonly resource: string;
  /** Whether a socket has been tried since the last message. */
  private unanswered = false;

  constructor(code: string, listener: SocketListener<EventMessage, Ending>) {
    super(listener);
    this.resource = `/events/${encodeURIComponent(code)}`;
  }

  protected path(): string {
    return `${this.resource}/ws`;
  }

  /** The reply holds the whole standings, so a crowd asks for it only to learn why a socket failed. */
  protected async check(): Promise<undefined> {
    if (this.unanswered) await request("GET", this.resource);
    this.unanswered = true;
  }

  protected endingOfRefusal({ code, reason }: ApiError): Ending | undefined {
    return [code, reason].includes("no_event") ? "missing" : undefined;
  }

  protected endingOfClose(code: number): Ending | undefined {
    return endings[code];
  }

  protected override receive(message: EventMessage): void {
    this.unanswered = false;
    super.receive(message);
  }
}
