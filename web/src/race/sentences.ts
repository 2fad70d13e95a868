import type { Slot } from "../text/catalogue";
import { rich } from "../text/catalogue";
import { ordinal } from "../text/format";

const tooFast: string =
  "time is faster than this server believes a person can solve, so it stays off the leaderboards";

export const t = {
  room: (code: string) => `Room ${code}`,
  countdown: "Countdown",
  go: "Go",
  ofLimit: (limit: string) => `of ${limit}`,
  zen: "Zen",
  zenWithKey: "Zen (Z)",
  leaveZen: "Leave zen",
  untimed: "Untimed",
  players: "Players",

  giveUp: "Give up",
  giveUpQuestion: "Give up this race?",
  giveUpRated: "This race is rated: giving up counts as a loss, and your rating will fall.",
  giveUpUnearned: "Your opponent is out, so you win. But the win earns points only if you solve the puzzle.",
  keepSolving: "Keep solving",
  leaveQuestion: "Leave this rated race?",
  leaveWarning: "Leaving counts as a loss, and your rating will fall.",
  leave: "Leave",
  stay: "Stay",

  /** In the header, where a phone has two short lines. */
  rated: {
    offline: (time: Slot) => rich`You are offline. Reconnect within ${time}, or you forfeit.`,
    offlineSpoken: (grace: string) => `You are offline. After ${grace} offline, you forfeit this rated race.`,
    offlineTooLong: "Still offline. You may have forfeited this race.",
    rivalAway: (time: Slot) => rich`Your opponent is away, and forfeits in ${time}.`,
    rivalForfeited: "Your opponent forfeited. Solve it to earn the points.",
    rivalStopped: "Your opponent is out. Solve it to earn the points.",
    lost: "Your opponent has won. You can play on.",
    lostPoints: (change: Slot) => rich`You lost this race (${change}). You can play on.`,
  },

  /** Why a spectator's boards are not simply live. */
  boards: {
    delayed: (delay: string) => `Boards are ${delay} behind the race. The clock and the progress are live.`,
    commentator: "Commentator’s view: these boards are live. Keep them from the racers.",
  },
  thePuzzle: "The puzzle",
  watchingLive: "Watching live",
  youGaveUp: "You gave up",
  wins: (name: Slot) => rich`${name} wins`,
  youForfeited: "You were away too long",
  draw: "A draw",
  sharedFirst: "First place is shared.",
  nobodyWon: "Nobody solved it, and nobody wins.",
  allUnsolved: "Nobody solved it.",
  solvedAlone: (name: Slot) => rich`${name} solved it`,
  nobodySolved: "Nobody solved it",
  notSolved: "Not solved",
  youOutlasted: "You win by lasting longer.",
  outlasted: (name: Slot) => rich`${name} wins by lasting longer.`,
  youSolved: "Solved!",
  youWin: "You win!",
  youTied: "A draw!",
  youCame: (place: number) => `You came ${ordinal(place)}`,
  placeSoFar: (place: number) => `${ordinal(place)} so far`,
  aheadOf: (gap: string, name: Slot) => rich`${gap} ahead of ${name}`,
  behind: (gap: string, name: Slot) => rich`${gap} behind ${name}`,
  withHints: (hints: string) => `With ${hints}`,
  timeLeft: "left",
  youWereTooFast: (unratesRace: boolean): string =>
    unratesRace ? `Your ${tooFast} and this race is unrated.` : `Your ${tooFast}.`,
  wasTooFast: (name: Slot, unratesRace: boolean) =>
    unratesRace ? rich`${name}’s ${tooFast} and this race is unrated.` : rich`${name}’s ${tooFast}.`,
  newRating: (rating: Slot, change: Slot) => rich`Your rating is now ${rating} ${change}`,
  sameRating: (rating: Slot) => rich`Your rating stays at ${rating}`,
  youWereAway: (grace: string) => `You were disconnected for ${grace}, which forfeits a rated race.`,
  wasAway: (name: Slot, grace: string) => rich`${name} was away for ${grace}, and forfeited.`,
  noPoints: {
    unsolved: "A win earns points only if you solve the puzzle.",
    unsolvedDraw: "A draw changes your rating only if you solve the puzzle.",
    rivalGone: "This win earned no points, because your opponent has been deleted or banned.",
    farAheadOrRivalGone:
      "This win earned no points: your opponent is rated too far below you, or has been deleted or banned.",
  },

  results: "Results",
  review: "Review this race",
  openPuzzle: "Open on puzz.link",
  copyPuzzleLink: "Copy puzzle link",
  score: "Score",
  sprintsWon: "Sprints won",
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
    youForfeited: "You were away too long, and forfeited.",
    forfeited: (name: string) => `${name} was away too long, and forfeited.`,
    removed: (name: string) => `${name} was removed.`,
    forfeitsIn: (name: string, time: string) => `${name} is away, and forfeits in ${time}.`,
    back: (name: string) => `${name} is back.`,
    solveForPoints: "Solve the puzzle to earn the points.",
    lost: "You have lost this race, and can play on.",
    youSolved: (time: string) => `You solved it in ${time}.`,
    solved: (name: string, time: string) => `${name} solved it in ${time}.`,
    draw: "The race is over. It is a draw.",
    youFinished: (place: number, time: string) => `You finished ${ordinal(place)} in ${time}.`,
    finished: (name: string, place: number, time: string) => `${name} finished ${ordinal(place)} in ${time}.`,
    over: "The race is over.",
    wonBy: (name: string) => `The race is over. ${name} took first place.`,
  },
};
