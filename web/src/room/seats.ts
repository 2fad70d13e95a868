import type { ComponentChildren } from "preact";
import type { Kind } from "../game/kind";
import { namesakeTagger } from "../text/namesakes";
import type { Player, State } from "../wire";
import type { RoomClient } from "./client";

export interface RoomProps {
  room: RoomClient;
  state: State;
}

/** What a mode's screen before the countdown is given. */
export interface StartProps extends RoomProps {
  kind: Kind;
  /** The label that says what the race counts for. */
  stakes: ComponentChildren;
}

/** What a mode's page around a room's screen is given. */
export interface FrameProps extends RoomProps {
  /** Goes in the header. */
  aside: ComponentChildren;
  children: ComponentChildren;
}

/** What a part is given that a mode may show in place of the usual one, which is `children`. */
export interface Replacement {
  state: State;
  children: ComponentChildren;
}

/** What a mode's verdict is given. */
export interface VerdictProps {
  state: State;
  /** Gives the mode's `Headline` its say on the words of the heading. */
  headline(words: ComponentChildren): ComponentChildren;
  confetti(pieces: number): ComponentChildren;
}

export function isHost({ you, host }: State): boolean {
  return you.role !== "watcher" && you.id === host;
}

/** Whether the viewer has a seat, or runs the room without one. */
export function takesPart({ you }: State): boolean {
  return you.role !== "watcher" && you.role !== "queued";
}

/** Everyone who has a seat now, in this race or the next. */
export function seated(state: State): Player[] {
  // A host who has just chosen to sit out is still in the last race's result.
  return everyone(state).filter((player) => !player.left && player.id !== state.organiser?.id);
}

/** Everyone who has a seat, and those who have left but are part of the result. */
export function everyone({ players, waiting }: State): Player[] {
  return [...players, ...waiting];
}

/** Tags the players who share a name. A ghost has a label of its own, so it needs none. */
export function withNameTags(state: State): State {
  const tagged = namesakeTagger(everyone(state).filter((player) => !player.ghost));
  return { ...state, players: state.players.map(tagged), waiting: state.waiting.map(tagged) };
}

/** Whether a player has given up their seat or been removed. Someone who only timed out may come back. */
export function leftForGood({ left, timedOut }: Player): boolean {
  return left && !timedOut;
}

/** The other people who belong to the room but are not here now. */
export function absentees(state: State): Player[] {
  return otherPeople(state).filter((player) => player.away || player.left);
}

/** Everyone who is here or may come back, but the viewer and bots. */
export function otherPeople(state: State): Player[] {
  return everyone(state).filter(
    (player) => player.id !== state.you.id && !player.bot && !leftForGood(player),
  );
}
