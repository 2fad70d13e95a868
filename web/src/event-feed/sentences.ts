import { rich, type Wrap } from "../text/catalogue";

export const t = {
  roundOf: (number: number, rounds: number) => `Round ${number} of ${rounds}`,
  quarterFinals: "Quarter-finals",
  semiFinals: "Semi-finals",
  final: "Final",

  bracket: "Bracket",
  solvedCount: (puzzles: number) => `${puzzles} solved`,
  bye: "Bye",
  undecided: "To be decided",
  seed: (seed: number, spokenOnly: Wrap) => rich`${spokenOnly("Seed ")}${seed}`,
  versus: "against",
  won: "won",
  racingNow: "Racing now",
  replay: "Replay",
  replayOf: (first: string, second: string) => `Replay of ${first} against ${second}`,
};
