import type { Message, State } from "../wire";
import { Connection } from "./connection";
import { forgetRoom, type LastRoom, updateRoom } from "./lastRoom";
import { withNameTags } from "./seats";
import { hasEnded } from "./socket";
import { callLastsMs, callReaction, maySummon, type Summons, summonsFrom } from "./summons";

/** After this long on other pages, the player is taken to be done with the room. */
const longestListenMs = 30 * 60_000;

/** Listens to a room from another page, for a reason to go back. It stops by itself once none can come. */
export class RoomListener {
  onChange = () => {};
  private readonly connection: Connection;
  private state?: State;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private last: LastRoom) {
    this.connection = new Connection(
      { code: last.code, watch: true, listen: true },
      {
        onStatus: (status) => (hasEnded(status) ? this.end() : this.onChange()),
        onMessage: (message) => this.receive(message),
      },
    );
  }

  /** None while offline, since the last state may no longer be true. */
  get summons(): Summons | undefined {
    if (!this.state || this.connection.status !== "online") return undefined;
    return summonsFrom(this.state, this.last, Date.now());
  }

  open(): void {
    const { awaySince = Date.now() } = this.last;
    if (Date.now() < awaySince + longestListenMs) void this.connection.open();
    this.update({ awaySince });
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.connection.close();
  }

  /** Dismisses every present reason, so that one press does not bring up the next. */
  dismiss(): void {
    while (this.summons) this.update({ dismissed: [...(this.last.dismissed ?? []), this.summons.id] });
  }

  private receive(message: Message): void {
    if (message.type === "state") this.applyState(message);
    if (message.type === "reaction" && message.reaction === callReaction) this.noteCall(message.player);
  }

  private applyState(state: State): void {
    this.state = withNameTags(state);
    if (state.you.id === this.last.player && maySummon(state)) this.onChange();
    else this.end();
  }

  private noteCall(player: string): void {
    const { call } = this.last;
    const race = this.state?.race ?? 0;
    const repeated = call?.race === race && Date.now() < call.at + callLastsMs;
    if (!repeated) this.update({ call: { player, race, at: Date.now() } });
  }

  private update(change: Partial<LastRoom>): void {
    this.last = { ...this.last, ...change };
    updateRoom(this.last);
    this.checkTime();
  }

  /** Ends the listening if its time is up. Otherwise it runs again then, or when the present call ends. */
  private checkTime(): void {
    const { awaySince = 0, call } = this.last;
    const listenMs = awaySince + longestListenMs - Date.now();
    if (listenMs <= 0) {
      this.end();
      return;
    }
    const callMs = call ? call.at + callLastsMs - Date.now() : 0;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.checkTime(), callMs > 0 ? callMs : listenMs);
    this.onChange();
  }

  private end(): void {
    this.close();
    this.state = undefined;
    forgetRoom(this.last.code);
    this.onChange();
  }
}
