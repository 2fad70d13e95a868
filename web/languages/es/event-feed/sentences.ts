import type * as english from "../../../src/event-feed/sentences";
import { rich } from "../../../src/text/catalogue";
import { counted } from "../counted";

export const t: typeof english.t = {
  roundOf: (number, rounds) => `Ronda ${number} de ${rounds}`,
  quarterFinals: "Cuartos de final",
  semiFinals: "Semifinales",
  final: "Final",

  bracket: "Cuadro",
  solvedCount: (puzzles) => counted(puzzles, "resuelto", "resueltos"),
  bye: "Pase directo",
  undecided: "Por decidir",
  seed: (seed, spokenOnly) => rich`${spokenOnly("Cabeza de serie ")}${seed}`,
  versus: "contra",
  won: "ganó",
  racingNow: "En juego",
  replay: "Repetición",
  replayOf: (first, second) => `Repetición de ${first} contra ${second}`,
};
