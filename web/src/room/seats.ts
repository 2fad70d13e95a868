import type { ComponentChildren } from "preact";
import type { Kind } from "../game/kind";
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

export function isHost({ you, host }: State): boolean {
  return you.role !== "watcher" && you.id === host;
}

/** Everyone who has a seat now, in this race or the next. */
export function seated({ players, waiting }: State): Player[] {
  return [...players, ...waiting].filter((player) => !player.left);
}
