import type { ComponentType } from "preact";
import type { FrameProps, Replacement, RoomProps, StartProps, VerdictProps } from "../room/props";
import type { PastRace, Replay, State } from "../wire";

/** The facts that say what a race counts for. A room's state and a listed race both have them. */
export type RaceTerms = Pick<State, "mode" | "counts" | "settings">;

/** Everything that the client shows or does differently from one mode to another. */
export interface Mode {
  /** What a race counts for, in a word or two. Empty if it counts for nothing. */
  stakes(race: RaceTerms): string;
  /** Whether the results repeat the stakes. */
  stakesInResults: boolean;
  /** Whether a race that counts changes its players' ratings. */
  rated: boolean;
  /** Whether the race starts when its players arrive. A tab does not reload for an upgrade in such a lobby. */
  startsByItself: boolean;
  /** Whether a spectator may take a seat. */
  openSeats: boolean;
  /** Whether a player who has gone to another page is told when the room wants them. */
  callsBack: boolean;
  /** Whether the results count each player's wins in the room. */
  keepsScore: boolean;
  /** Whether the room has the last word on who won. An event can break a tie that its room could not. */
  decidesWinner: boolean;
  /** Whether the results keep back the link to the puzzle. */
  hidesPuzzleLink(state: State): boolean;

  pageTitle(state: State): string;
  /** What giving up costs, when no rating is at stake. */
  costOfGivingUp(state: State): string;
  /** Tells a spectator why they see no boards. */
  whyBoardsHidden(state: State): string;
  /** What sort of race it was, in a profile's history. */
  describePastRace(race: PastRace): string;
  /** What sort of race it was, on its replay. */
  describeReplay(replay: Replay): string;

  /** The page around every screen, in place of the plain one with `pageTitle`. */
  Frame?: ComponentType<FrameProps>;
  /** The screen before the countdown. */
  Start: ComponentType<StartProps>;
  /** Who is racing, shown during the countdown. */
  Lineup?: ComponentType<{ state: State }>;
  /** The lanes beside a solver's board. */
  Rivals?: ComponentType<Replacement>;
  /** The viewer's score, beside a solver's clock. */
  OwnScore?: ComponentType<RoomProps>;
  /** Replaces the verdict on a race, and what it says of the viewer's time. */
  Verdict?: ComponentType<VerdictProps>;
  /** The words of the verdict's heading. */
  Headline?: ComponentType<Replacement>;
  /** What a viewer who is not solving can do during the race. */
  DuringRace?: ComponentType<RoomProps>;
  /** Goes straight under the verdict, where a phone shows it with no scrolling. */
  AboveResults?: ComponentType<RoomProps>;
  /** Replaces the table of results, for a viewer who raced. */
  OwnResult?: ComponentType<{ state: State }>;
  /** The way on from the results. */
  AfterRace?: ComponentType<RoomProps>;
  /** The way from a replay to what its race was part of. */
  ReplayLink?: ComponentType<{ replay: Replay }>;
}
