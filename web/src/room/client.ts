import { explainServerError } from "../api/reasons";
import { holdsOn, type OpenHint } from "../game/hint";
import { applyMove, newPlay, type Play } from "../game/play";
import { judged } from "../game/report";
import type { Move, Puzzle } from "../game/rules";
import { kindNamed } from "../kinds";
import type { Ack, Command, Hint, Lane, Message, Player, Reaction, Refusal, Settings, State } from "../wire";
import type { Address } from "./address";
import { Connection, type ConnectionState } from "./connection";
import { placeHint } from "./hint";
import {
  type Entry,
  type JournalKey,
  journalKey,
  loadJournal,
  reconcile,
  sameJournal,
  saveJournal,
} from "./journal";
import { entriesOf, type Leg, legOf } from "./leg";
import { withNameTags } from "./seats";
import { t } from "./sentences";
import { storeObstacle } from "./socket";

/** One room as this tab sees it: the server's latest state, and the player's own moves ahead of it. */
export class RoomClient {
  readonly connection: Connection;
  state?: State;
  /** The player's board with every move made here, stored or not. Absent unless they are still solving. */
  play?: Play;
  /** The puzzle that `play` is on. */
  leg?: Leg;
  /** When the puzzle was or will be revealed, on the clock of performance.now. */
  revealAt = 0;
  /** When the latest state came, on the same clock. The times in it count from then. */
  stateAt = 0;
  /** Why the latest refused command failed. Each refusal is a new object, even if its text is the same. */
  refusal?: { text: string };
  /** The latest reactions, oldest first, each with its time on the clock of performance.now. */
  reactions: (Reaction & { at: number })[] = [];
  /** The page to show once the player has left. */
  destination = "/";
  /** The host has asked for a race, and the server is still making its puzzle. */
  starting = false;
  onChange = () => {};
  private leaving = false;
  private journal: JournalKey = { seat: "", puzzleHash: 0 };
  /** The player's moves. They are kept after the finish, to be sent again if the store loses the log's end. */
  private entries: Entry[] = [];
  private acknowledged = 0;
  private lastHint?: Hint;
  private placedHint?: OpenHint;
  /** While the server has yet to answer the host's latest change of settings: that change, and the server's own. */
  private changing?: { wanted: Settings; stored: Settings };

  constructor(readonly address: Address) {
    this.connection = new Connection(address, {
      // If the socket dies before the server confirms a leave, reconnecting would seat the player again.
      onStatus: (status) =>
        status === "reconnecting" && this.leaving ? this.connection.drop("left") : this.onChange(),
      onMessage: (message, first) => this.receive(message, first),
    });
  }

  get status(): ConnectionState {
    return this.connection.status;
  }

  /** The number of moves that the server has yet to acknowledge. */
  get unsent(): number {
    return this.play ? Math.max(0, this.entries.length - this.acknowledged) : 0;
  }

  /** No race is on or has been asked for, and a reload would lose nothing. */
  get safeToReload(): boolean {
    const { state } = this;
    if (!state || this.status !== "online" || this.starting || this.leaving || this.me?.rematch) return false;
    const between = state.phase === "finished" || state.phase === "lobby";
    return between && loadJournal(this.journal).length >= this.entries.length;
  }

  /** The last hint, while it is of use on the board. So an undo, a redo or a discarded trial can bring it back. */
  get hint(): OpenHint | undefined {
    const { play, placedHint } = this;
    return play && placedHint && holdsOn(play.rules, placedHint, play.board) ? placedHint : undefined;
  }

  /** The viewer's own seat, in this race or the next. */
  get me(): Player | undefined {
    if (!this.state || this.state.you.role === "watcher") return undefined;
    const { players, waiting, you } = this.state;
    return [...players, ...waiting].find((player) => player.id === you.id && !player.left);
  }

  /** The player has solved a puzzle of a sprint, so the server would refuse another move on it. */
  private get awaitsNextPuzzle(): boolean {
    const { play, state } = this;
    return !!play && !!state?.settings.sprint && judged(play.rules, play.puzzle, play.board).solved;
  }

  /** Plays the moves of one gesture at once. They reach the server now, or after a reconnect. */
  move(moves: Move[]): void {
    if (!this.play) return;
    const from = this.entries.length;
    for (const move of moves) {
      if (this.awaitsNextPuzzle) break;
      const chained = this.entries.length > from;
      const next = applyMove(this.play, move, chained);
      const puzzleIndex = this.leg?.index || undefined;
      if (next !== this.play) this.entries.push({ move, chained: chained || undefined, puzzleIndex });
      this.play = next;
    }
    this.sendMoves(from);
    saveJournal(this.journal, this.entries);
    this.onChange();
  }

  send(command: Command): void {
    const sent = this.connection.send(command);
    if (sent) return;
    this.refusal = { text: t.notConnected };
    this.onChange();
  }

  start(): void {
    this.starting = this.status === "online";
    this.send(
      this.state?.phase === "lobby" ? { type: "start" } : { type: "rematch", race: this.state?.race },
    );
    this.onChange();
  }

  /** When online, the page changes only after the server has closed the socket, so the seat is surely free. */
  leave(destination = "/"): void {
    this.destination = destination;
    this.leaving = true;
    const sent = this.connection.send({ type: "leave" });
    if (!sent) this.connection.drop("left");
  }

  /**
   * Shows new settings at once, and in place of those of any state that was already on its way, so that a
   * second change builds on the first.
   */
  configure(settings: Settings): void {
    this.send({ type: "configure", settings });
    if (!this.state || this.status !== "online") return;
    const changing = { wanted: settings, stored: this.changing?.stored ?? this.state.settings };
    this.changing = changing;
    this.state = { ...this.state, settings };
    // The server answers in order, so the pong follows the change's state or its refusal.
    this.connection.ping(() => {
      if (this.changing !== changing) return;
      this.changing = undefined;
      this.state &&= { ...this.state, settings: changing.stored };
      this.onChange();
    });
    this.onChange();
  }

  private receive(message: Message, first: boolean): void {
    switch (message.type) {
      case "state":
        this.applyState(message, first);
        break;
      case "ack":
        this.acknowledged = Math.max(this.acknowledged, message.n);
        if (!message.next) return; // `unsent` shows only while offline, so there is nothing to render
        this.advance(message);
        break;
      case "hint":
        this.lastHint = message;
        this.placeLastHint();
        break;
      case "progress":
        this.applyProgress(message.players);
        break;
      case "reaction":
        this.reactions = [...this.reactions.slice(-2), { ...message, at: performance.now() }];
        break;
      case "audience":
        this.state &&= { ...this.state, audience: message.count };
        break;
      case "error":
        this.refused(message);
        break;
      default:
        return;
    }
    this.onChange();
  }

  private applyState(state: State, first: boolean): void {
    const journal = journalKey(state);
    const sameRace = sameJournal(this.journal, journal);
    const keyJustRefused = state.you.key === "refused" && this.state?.you.key !== "refused";
    if (keyJustRefused) this.refusal = { text: t.commentaryRefused };
    // Keeping the same puzzle object lets the board skip drawing it again.
    this.state = { ...withNameTags(state), puzzle: (sameRace && this.state?.puzzle) || state.puzzle };
    if (first) this.changing = undefined;
    if (this.changing) {
      this.changing.stored = state.settings;
      this.state.settings = this.changing.wanted;
    }
    this.stateAt = performance.now();
    this.revealAt = this.stateAt + (state.phase === "countdown" ? state.startsInMs : -state.elapsedMs);
    this.journal = journal;
    this.starting &&= sameRace && !first;
    if (first || !sameRace) this.lastHint = state.you.hint;
    if (!sameRace) {
      this.entries = loadJournal(journal);
      this.leg = undefined;
    }

    if (state.phase !== "racing" || state.you.role !== "player" || this.me?.status !== "solving") {
      this.play = undefined;
    } else if (first || !sameRace || !this.play || state.you.n < this.acknowledged) {
      this.acknowledged = state.you.n;
      this.leg = legOf(this.state, this.leg);
      this.replay(reconcile(this.entries, (state.you.moves ?? []) as Move[]));
      this.sendMoves(this.acknowledged);
    }
  }

  /** Goes on to a sprint's next puzzle. */
  private advance({ n, next }: Ack): void {
    // The ack of a resent move can name the puzzle that a state has already brought.
    if (!this.play || !this.leg || n <= this.leg.movesBefore) return;
    this.leg = { puzzle: next as Puzzle, index: this.leg.index + 1, movesBefore: n };
    this.replay(this.entries);
  }

  private replay(entries: Entry[]): void {
    const { leg } = this;
    const rules = leg && kindNamed(leg.puzzle.kind)?.rules;
    this.entries = entries;
    this.play =
      rules &&
      entriesOf(leg, entries).reduce(
        (play, e) => applyMove(play, e.move, e.chained),
        newPlay(rules, leg.puzzle),
      );
    this.placeLastHint();
    saveJournal(this.journal, entries);
  }

  private placeLastHint(): void {
    const { lastHint, play, entries } = this;
    this.placedHint = lastHint && play && placeHint(lastHint, newPlay(play.rules, play.puzzle), entries);
  }

  private sendMoves(from: number): void {
    this.entries.slice(from).forEach(({ move, puzzleIndex }, i) => {
      this.connection.send({ type: "move", n: from + i + 1, move, puzzleIndex, race: this.state?.race });
    });
  }

  private applyProgress(lanes: Lane[]): void {
    if (!this.state) return;
    const moved = new Map(lanes.map((lane) => [lane.id, lane]));
    const update = (player: Player): Player => {
      const next = { ...player, ...moved.get(player.id) };
      // A sprinter's puzzle comes with each board. As the same object, it lets their last move be found.
      const samePuzzle = JSON.stringify(next.puzzle) === JSON.stringify(player.puzzle);
      return samePuzzle ? { ...next, puzzle: player.puzzle } : next;
    };
    this.state = { ...this.state, players: this.state.players.map(update) };
  }

  private refused(refusal: Refusal): void {
    if (!refusal.n) {
      this.starting = false;
      this.leaving = false;
      this.refusal = { text: explainServerError(refusal) };
    } else if (refusal.code === "bad_move" || refusal.code === "too_many_moves") {
      // Sending it again would not help, and later moves depend on it.
      this.refusal = { text: explainServerError(refusal) };
      if (this.play) this.replay(this.entries.slice(0, refusal.n - 1));
    } else if (!["wrong_phase", "wrong_race", "not_solving"].includes(refusal.code)) {
      // The next socket's first state says where to resend from.
      this.connection.retryLater(storeObstacle(refusal.reason));
    }
  }
}
