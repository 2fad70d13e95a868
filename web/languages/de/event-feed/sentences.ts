import type * as english from "../../../src/event-feed/sentences";
import { rich } from "../../../src/text/catalogue";

export const t: typeof english.t = {
  roundOf: (number, rounds) => `Runde ${number} von ${rounds}`,
  quarterFinals: "Viertelfinale",
  semiFinals: "Halbfinale",
  final: "Finale",

  bracket: "Turnierbaum",
  solvedCount: (puzzles) => `${puzzles} gelöst`,
  bye: "Freilos",
  undecided: "Noch offen",
  seed: (seed, spokenOnly) => rich`${spokenOnly("Setzplatz ")}${seed}`,
  versus: "gegen",
  won: "gewonnen",
  racingNow: "Läuft",
  replay: "Replay",
  replayOf: (first, second) => `Replay: ${first} gegen ${second}`,
};
