import type * as english from "../../../src/sprint/sentences";
import { rich } from "../../../src/text/catalogue";
import { date } from "../../../src/text/intl";

export const t: typeof english.t = {
  solved: "gelöst",
  puzzlesSolved: (_count) => "Rätsel gelöst",

  sprintOver: "Sprint vorbei",
  watchingLive: "Du schaust live zu",
  youStopped: "Du hast aufgehört",
  solvedThemAll: "Du hast alle gelöst!",
  youWin: "Gewonnen!",
  youTied: "Geteilter erster Platz!",
  youCame: (place) => `Platz ${place} für dich`,
  wins: (name) => rich`${name} gewinnt`,
  nobodyScored: "Niemand hat ein Rätsel gelöst",
  draw: "Unentschieden",
  lastAt: (time) => `Das letzte bei ${time}`,
  tieBreak: "Bei Gleichstand liegt vorn, wer ihn früher erreicht hat.",

  newBest: "Neuer Rekord!",
  yourBest: (score) => `Dein Rekord: ${score}.`,
  tooFast: "Das ist schneller, als dieser Server einem Menschen zutraut, und zählt deshalb nicht als Rekord.",

  bestSprints: "Beste Sprints",
  solvedCount: (score) => `${score} gelöst`,
  date: (at) => date(at),
};
