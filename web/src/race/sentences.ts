import type { Slot } from "../text/catalogue";
import { catalogue, rich } from "../text/catalogue";
import { ordinal } from "../text/format";

const tooFast =
  "time is faster than this server believes a person can solve, so it stays off the leaderboards";

export const t = catalogue({
  room: (code: string) => `Room ${code}`,
  countdown: "Countdown",
  go: "Go",
  ofLimit: (limit: string) => `of ${limit}`,
  zen: "Zen",
  zenWithKey: "Zen (Z)",
  leaveZen: "Leave zen",
  removePlayer: "Remove a player",

  giveUp: "Give up",
  giveUpQuestion: "Give up this race?",
  giveUpRated: "This race is rated: giving up counts as a loss, and your rating will fall.",
  keepSolving: "Keep solving",
  leaveQuestion: "Leave this rated race?",
  leaveWarning: "Leaving counts as a loss, and your rating will fall.",
  leave: "Leave",
  stay: "Stay",

  watchingLive: "Watching live",
  youGaveUp: "You gave up",
  wins: (name: Slot) => rich`${name} wins`,
  deadHeat: "A dead heat",
  youOutlasted: "You win by lasting longer.",
  outlasted: (name: Slot) => rich`${name} wins by lasting longer.`,
  youSolved: "Solved!",
  youWin: "You win!",
  youTied: "A dead heat!",
  youCame: (place: number) => `You came ${ordinal(place)}`,
  placeSoFar: (place: number) => `${ordinal(place)} so far`,
  aheadOf: (gap: string, name: Slot) => rich`${gap} ahead of ${name}`,
  behind: (gap: string, name: Slot) => rich`${gap} behind ${name}`,
  withHints: (hints: string) => `With ${hints}`,
  youWereTooFast: (unratesRace: boolean) =>
    unratesRace ? `Your ${tooFast} and this race is unrated.` : `Your ${tooFast}.`,
  wasTooFast: (name: Slot, unratesRace: boolean) =>
    unratesRace ? rich`${name}’s ${tooFast} and this race is unrated.` : rich`${name}’s ${tooFast}.`,
  newRating: (rating: Slot, change: Slot) => rich`Your rating is now ${rating} ${change}`,

  results: "Results",
  unfinished: (progress: string) => `Unfinished, ${progress}`,
  review: "Review this race",
  openPuzzle: "Open on puzz.link",
  copyPuzzleLink: "Copy puzzle link",
  score: "Score",
  bestOf: (races: number) => `Best of ${races}`,
  champion: (name: Slot, races: number) => rich`${name} takes the best of ${races}`,

  raceNews: "Race news",
  /** What a screen reader is told as the race goes on. */
  news: {
    getReady: "Get ready.",
    begun: "Go! The race has begun.",
    quarterDone: (name: string) => `${name} is a quarter done.`,
    halfDone: (name: string) => `${name} is halfway.`,
    threeQuartersDone: (name: string) => `${name} is three quarters done.`,
    youStopped: "You stopped.",
    stopped: (name: string) => `${name} stopped.`,
    youFinished: (place: number, time: string) => `You finished ${ordinal(place)} in ${time}.`,
    finished: (name: string, place: number, time: string) => `${name} finished ${ordinal(place)} in ${time}.`,
    over: (winners: string[]) =>
      winners.length > 0
        ? `The race is over. ${winners.join(" and ")} took first place.`
        : "The race is over.",
  },
});
