import { catalogue } from "../text/catalogue";

export const t = catalogue({
  roundOf: (number: number, rounds: number) => `Round ${number} of ${rounds}`,
  quarterFinals: "Quarter-finals",
  semiFinals: "Semi-finals",
  final: "Final",

  bracket: "Bracket",
  bye: "Bye",
  undecided: "To be decided",
  seed: (seed: number) => `Seed ${seed}`,
  versus: "against",
  won: "won",
  racingNow: "Racing now",
  replayOf: (first: string, second: string) => `Replay of ${first} against ${second}`,
});
