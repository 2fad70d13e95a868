import { describeObstacle } from "../room/ConnectionStatus";
import type { SocketStatus } from "../room/socket";
import type { Event, EventMessage, Lanes } from "../wire";
import { type Ending, EventConnection } from "./connection";
import { tagEvent, tagLanes } from "./namesakes";

/** The running round's lanes, with a clock that runs in this tab. */
export interface LiveLanes extends Lanes {
  /** When the puzzle was or will be revealed, by `performance.now()`. `useSince` counts from it. */
  revealAt: number;
}

/** Messages are delayed unevenly. Following each would make the seconds stutter. */
const clockToleranceMs = 250;

/** The latest news of one event. Namesakes in it have their tags. */
export class EventFeed {
  onChange = () => {};
  readonly connection: EventConnection;
  /** Kept while the connection is lost. */
  event?: Event;
  private latestLanes?: LiveLanes;

  constructor(readonly code: string) {
    this.connection = new EventConnection(code, {
      onStatus: () => this.onChange(),
      onMessage: (message) => this.receive(message),
    });
  }

  /** "missing" means that there is no such event, and is final, as is "signed_out". */
  get status(): SocketStatus<Ending> {
    return this.connection.status;
  }

  /** While reconnecting, a sentence that says why, if that is known. */
  get problem(): string | undefined {
    const { obstacle } = this.connection;
    return obstacle && describeObstacle(obstacle);
  }

  /** Only while a round runs, and a moment after the event has said so. */
  get lanes(): LiveLanes | undefined {
    const { event, latestLanes } = this;
    return event?.phase === "round" && latestLanes?.round === event.round ? latestLanes : undefined;
  }

  /** A socket's `you` is for the player who opened it, so call this once the browser has a new one. */
  reconnect(): void {
    void this.connection.open();
  }

  private receive(message: EventMessage): void {
    if (message.type === "event") this.event = tagEvent(message);
    else if (message.type === "lanes") this.applyLanes(message);
    else return;
    this.onChange();
  }

  private applyLanes(lanes: Lanes): void {
    const previous = this.latestLanes;
    const reported = performance.now() + lanes.startsInMs - lanes.elapsedMs;
    const steady =
      previous?.round === lanes.round && Math.abs(previous.revealAt - reported) < clockToleranceMs;
    this.latestLanes = { ...tagLanes(lanes, this.event), revealAt: steady ? previous.revealAt : reported };
  }
}
