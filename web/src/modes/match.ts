import { MatchStart } from "../match/MatchStart";
import { MoveOn } from "../match/MoveOn";
import { NextMatch } from "../match/NextMatch";
import { Versus } from "../match/Versus";
import { catalogue } from "../text/catalogue";
import { defaults } from "./defaults";
import type { Mode } from "./mode";

const t = catalogue({
  rated: "Rated",
  unrated: "Unrated",
  costOfGivingUp: "You cannot return to this puzzle, but you keep your seat for the next one.",
  ratedMatch: "Rated match",
  unratedMatch: "Unrated match",
  quickMatch: "Quick match",
});

/** A quick match: the server seats the players and starts the race, which is rated between people. */
export const match: Mode = {
  ...defaults,
  stakes: ({ counts }) => (counts ? t.rated : t.unrated),
  rated: true,
  hidesPuzzleLink: () => false,
  costOfGivingUp: () => t.costOfGivingUp,
  describePastRace: ({ counts }) => (counts ? t.ratedMatch : t.unratedMatch),
  describeReplay: ({ counts }) => (counts ? t.ratedMatch : t.quickMatch),
  Start: MatchStart,
  Lineup: Versus,
  DuringRace: MoveOn,
  AfterRace: NextMatch,
};
