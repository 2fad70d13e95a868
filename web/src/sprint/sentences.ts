import { rich, type Slot } from "../text/catalogue";
import { ordinal } from "../text/format";
import { date } from "../text/intl";
import { plural } from "../text/plural";

export const t = {
  solved: "solved",
  puzzlesSolved: (n: number) => plural(n, { one: "puzzle solved", other: "puzzles solved" }),

  sprintOver: "Sprint over",
  watchingLive: "Watching live",
  youStopped: "You stopped",
  solvedThemAll: "You solved them all!",
  youWin: "You win!",
  youTied: "You tied for first!",
  youCame: (place: number) => `You came ${ordinal(place)}`,
  wins: (name: Slot) => rich`${name} wins`,
  nobodyScored: "Nobody solved a puzzle",
  draw: "A draw",
  lastAt: (time: string) => `The last one at ${time}`,
  tieBreak: "Between equal scores, the one that was reached sooner is ahead.",

  newBest: "New best!",
  yourBest: (score: number) => `Your best is ${score}.`,
  tooFast: "That is faster than this server believes a person can solve, so it does not count as your best.",

  bestSprints: "Best sprints",
  solvedCount: (score: number) => `${score} solved`,
  date: (at: number) => date(at),
};
