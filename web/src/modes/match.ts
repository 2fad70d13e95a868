import { MatchStart } from "../match/MatchStart";
import { MoveOn } from "../match/MoveOn";
import { NextMatch } from "../match/NextMatch";
import { Versus } from "../match/Versus";
import { defaults } from "./defaults";
import type { Mode } from "./mode";
import { matchSentences as t } from "./sentences";

/** A quick match: the server seats the players and starts the race, which is rated between people. */
export const match: Mode = {
  ...defaults,
  stakes: ({ counts }) => (counts ? t.rated : t.unrated),
  rated: true,
  hidesPuzzleLink: () => false,
  costOfGivingUp: () => t.costOfGivingUp,
  whyBoardsHidden: (state) => (state.counts ? t.boardsHidden : defaults.whyBoardsHidden(state)),
  describePastRace: ({ counts }) => (counts ? t.ratedMatch : t.unratedMatch),
  describeReplay: ({ counts }) => (counts ? t.ratedMatch : t.quickMatch),
  Start: MatchStart,
  Lineup: Versus,
  DuringRace: MoveOn,
  AfterRace: NextMatch,
};
