import type * as english from "../../../src/event-feed/sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  roundOf: (number, rounds) => `Ronda ${number} de ${rounds}`,
  quarterFinals: "Cuartos de final",
  semiFinals: "Semifinales",
  final: "Final",

  bracket: "Cuadro",
  solvedCount: (puzzles) => plural(puzzles, { one: "1 resuelto", other: `${puzzles} resueltos` }),
  bye: "Pase directo",
  undecided: "Por decidir",
  seed: (seed, spokenOnly) => rich`${spokenOnly("Cabeza de serie ")}${seed}`,
  versus: "contra",
  won: "ganó",
  racingNow: "En juego",
  replay: "Repetición",
  replayOf: (first, second) => `Repetición de ${first} contra ${second}`,
};
