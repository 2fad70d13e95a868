import type { ApiError } from "../api/errors";
import { request } from "../api/request";
import { ReconnectingSocket, type SocketListener } from "../room/socket";
import { CloseRoomGone, type EventMessage } from "../wire";

/** A socket to one event that reconnects by itself, unless there is no such event. */
export class EventConnection extends ReconnectingSocket<EventMessage, "missing"> {
  private readonly resource: string;
  /** Whether a socket has been tried since the last message. */
  private unanswered = false;

  constructor(code: string, listener: SocketListener<EventMessage, "missing">) {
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

  protected endingOfRefusal({ code, reason }: ApiError): "missing" | undefined {
    return [code, reason].includes("no_event") ? "missing" : undefined;
  }

  protected endingOfClose(code: number): "missing" | undefined {
    return code === CloseRoomGone ? "missing" : undefined;
  }

  protected override receive(message: EventMessage): void {
    this.unanswered = false;
    super.receive(message);
  }
}
