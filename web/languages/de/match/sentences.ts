import type * as english from "../../../src/match/sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  quickMatch: "Schnelles Spiel",
  looking: "Suche ein Gegenüber",
  terms: (puzzle) => `${puzzle}. Gegen Menschen gewertet, gegen Bots nicht.`,
  findRival: "Spiel suchen",
  cancel: "Abbrechen",
  botIn: (seconds) => `Nach ${seconds} s springt ein Bot ein`,
  callingBot: "Ein Bot kommt …",

  against: "gegen",
  waitingForPlayers: (players) =>
    players === 2
      ? "Warten, bis beide da sind. Nach 10 Sekunden springt ein Bot ein."
      : "Warten, bis alle da sind. Nach 10 Sekunden springt ein Bot ein.",

  opponentsLeft: (n) =>
    plural(n, { one: "Dein Gegenüber ist gegangen.", other: "Die anderen sind gegangen." }),
  awaitingOpponents: (n) =>
    plural(n, {
      one: "Es geht los, sobald auch dein Gegenüber will.",
      other: "Es geht los, sobald auch die anderen wollen.",
    }),
  isAway: (name) => rich`${name} ist abwesend und kommt vielleicht nicht zurück.`,
  askedWhileAway: (name) =>
    rich`${name} ist abwesend und müsste für eine Revanche zurückkommen und zustimmen.`,
  quotaLast: "Eine Revanche wäre ungewertet: Das war für heute das letzte gewertete Rennen dieser Paarung.",
  quotaSpent: "Ungewertet: Diese Paarung hatte heute schon alle ihre gewerteten Rennen.",
  decidedForYou: "Das Ergebnis steht fest. Dein Gegenüber spielt noch weiter, du musst aber nicht warten.",
  decided: "Das Ergebnis steht fest. Die andere Person spielt noch weiter.",
  wantsRematch: (name) => rich`${name} will eine Revanche.`,
  rematch: "Revanche",
  asked: "Angefragt",
  newOpponent: "Neues Spiel",
  playYourself: "Selbst spielen",
};
