import type { Wrap } from "../text/catalogue";
import { rich } from "../text/catalogue";
import { plural } from "../text/plural";

export const t = {
  you: "you",
  bot: "bot",
  ghost: "ghost",
  ghostOf: (name: string) => `${name}’s ghost`,
  /** Beside the name of someone who is not here. */
  absence: { away: "away", gone: "gone", left: "left", removed: "removed" },
  yourName: "Your name",
  rated: (rating: number, spokenOnly: Wrap) => rich`${spokenOnly("rated ")}${rating}`,
  penalty: (seconds: number, spokenOnly: Wrap) => rich`+${seconds} s${spokenOnly(" for hints")}`,
  hints: (n: number) => plural(n, { one: "1 hint", other: `${n} hints` }),
  ready: "Ready",
  left: "Left",
  removed: "Removed",
  forfeited: "Forfeited",
  unfinished: (progress: string) => `Unfinished, ${progress}`,
  solvedCount: (puzzles: number) => `${puzzles} solved`,
  gaveUp: "Gave up",
  onPace: (time: string) => `on pace for ${time}`,
  progress: "Progress",

  spectators: "Spectators",
  watching: (count: number, word: Wrap) => rich`${count} ${word("watching")}`,
  boards: "Boards",
  enlargeBoard: (name: string) => `Enlarge ${name}’s board`,
  brokenRules: (n: number) => plural(n, { one: "1 broken rule", other: `${n} broken rules` }),

  rank: "Rank",
  player: "Player",
  firstOf: (shown: number, total: number) => `The first ${shown} of ${total}.`,
};
