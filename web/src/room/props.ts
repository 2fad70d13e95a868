import type { ComponentChildren } from "preact";
import type { Kind } from "../game/kind";
import type { State } from "../wire";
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
