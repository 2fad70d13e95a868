import type { Slot } from "../text/catalogue";
import { rich } from "../text/catalogue";
import { plural } from "../text/plural";

const inUtc = (date: Date, style: Intl.DateTimeFormatOptions) =>
  date.toLocaleDateString("en-GB", { ...style, timeZone: "UTC" });

export const t = {
  daily: "Daily",
  noSuchDaily: "No such daily",
  todaysPuzzles: "Today’s puzzles",
  sameForEveryone: "The same for everyone",
  terms:
    "You have one ranked attempt at each. Its clock starts when the puzzle is revealed, and runs on if you close the tab. Hints add to your time. The day turns at 00:00 UTC. Earlier puzzles are in the archive beside each leaderboard.",
  startHere: "Start here",
  solversToday: "Solvers today",
  yourStreak: "Your streak",
  bestStreak: "Best streak",
  rules: "Rules",
  play: "Play",
  resume: "Resume",
  rankedUnderWay: (number: number) => `Your clock is running on #${number}. It still counts for that day.`,
  unrankedUnderWay: (number: number) => `Your clock is running on #${number}, unranked.`,
  yourResult: "Your result",
  newPuzzlesIn: (time: Slot) => rich`New puzzles in ${time}`,
  timeToNext: "Time to the next puzzles",
  daysLeft: (days: number) => plural(days, { one: "1 day", other: `${days} days` }),
  thisWeeksPuzzle: "This week’s puzzle",

  /** How an attempt stands, if it is not solved. */
  statuses: {
    ready: "Not played yet",
    solving: "Your clock is running",
    gave_up: "Gave up",
    unfinished: "Out of time",
  },
  solvedIn: (time: string) => `Solved in ${time}`,
  solvedTooFast: (time: string) => `Solved in ${time}, too fast to rank`,
  solvedVoided: (time: string) => `Solved in ${time}, but voided`,

  teaser: "Daily puzzles",
  teaserLoading: "One a day, the same for everyone.",
  teaserAllPlayed: "All played. More tomorrow.",
  teaserRunning: (puzzle: string) => `${puzzle}. Your clock is running.`,
  teaserStreak: (puzzle: string, days: number) => `${puzzle}. Keep your ${days}-day streak.`,

  number: (number: number) => `#${number}`,
  numbered: (number: number) => `Daily #${number}`,
  numberedUnranked: (number: number) => `Daily #${number}, unranked`,
  costOfGivingUp:
    "This is your one attempt today. You will have no time on the leaderboard, and no day for your streak.",
  streakLength: (n: number) => plural(n, { one: "1 day", other: `${n} days` }),
  oneAttempt: "You have one attempt. Once it starts, closing the tab does not stop the clock.",
  manyAttempts: "This puzzle’s day is over, so play it as often as you like.",
  hintsCost: (cost: string) => `Each hint adds ${cost}.`,
  hintRules: { off: "Hints are off.", free: "Hints are free." },
  howToPlay: "How to play",
  start: "Start",
  waitingForPlayer: "Waiting for its player to start.",
  playTodays: "Go to today’s puzzle",
  notNow: "Not now",

  result: "Daily result",
  tooFast:
    "This time is faster than this server accepts from a person, so it stays off the leaderboard and out of your streak.",
  voided:
    "Whoever runs this server has voided this result, so it is off the leaderboard and out of your streak.",
  ranked: "Ranked",
  unranked: "Unranked",
  unrankedAttempt: "This attempt is unranked: the puzzle’s day was over when it began.",
  attemptUsed:
    "That was your one ranked attempt. Once its day is over, you can try this puzzle again in the archive.",
  streak: "Streak",
  textToShare: "Text to share",
  share: "Share",
  copyResult: "Copy result",
  sharedHeading: (number: number, puzzle: string) => `Gridrace #${number} · ${puzzle}`,
  sharedStreak: (days: number) => `${days}-day streak`,
  shared: {
    hints: (n: number) => (n === 0 ? "no hints" : plural(n, { one: "1 hint", other: `${n} hints` })),
    unranked: "unranked",
  },

  days: "Days",
  dayBefore: "Day before",
  dayAfter: "Day after",
  yourAttempt: "Your attempt",
  yourTime: "Your time",
  rankOf: (total: number) => `Rank of ${total}`,
  joint: (place: string) => `Joint ${place}`,
  beaten: "Others beaten",
  solvers: "Solvers",
  onlyYou: "Only you",
  playUnranked: "Play unranked",
  dayOver: "This day is over, so a new attempt counts for no leaderboard or streak.",
  leaderboard: "Leaderboard",
  whoseTimes: "Whose times",
  everyone: "Everyone",
  yourGroups: "Your groups",
  groupsPage: "Go to the group’s page",
  placeOf: (place: string, solvers: number) => `${place} of ${solvers}`,
  time: "Time",
  noTimesToday: "No ranked times yet today.",
  noTimesThatDay: "Nobody set a ranked time that day.",
  times: "Times",
  solversByTime: "Solvers by time",
  you: "you",
  under: (time: string) => `Under ${time}`,
  between: (from: string, to: string) => `${from} to ${to}`,
  orMore: (time: string) => `${time} or more`,

  archive: "Archive",
  archiveHelp:
    "Pick a day to see its times or play it, unranked. Days that you solved are ticked, and filled if the solve was ranked.",
  monthBefore: "Month before",
  monthAfter: "Month after",
  weekRange: (first: number, last: number) => `Weeks ${first} to ${last}`,
  /** From Monday on. */
  weekdayLetters: ["M", "T", "W", "T", "F", "S", "S"],
  dayName: (date: Date) => inUtc(date, { dateStyle: "full" }).replace(",", ""),
  monthName: (date: Date) => inUtc(date, { month: "long", year: "numeric" }),
  solvedDay: {
    ranked: (day: string) => `${day}, solved ranked`,
    unranked: (day: string) => `${day}, solved unranked`,
  },
};

/** What the weekly says in place of the sentences above. */
export const weekly = {
  solversToday: "Solvers this week",
  rankedUnderWay: (number: number) => `Your clock is running on #${number}. It still counts for that week.`,
  newPuzzlesIn: (time: Slot) => rich`A new weekly in ${time}`,
  timeToNext: "Time to the next weekly",
  numbered: (number: number) => `Weekly #${number}`,
  numberedUnranked: (number: number) => `Weekly #${number}, unranked`,
  costOfGivingUp:
    "This is your one attempt this week. You will have no time on the leaderboard, and no week for your streak.",
  streakLength: (n: number) => plural(n, { one: "1 week", other: `${n} weeks` }),
  manyAttempts: "This puzzle’s week is over, so play it as often as you like.",
  playTodays: "Go to this week’s puzzle",
  unrankedAttempt: "This attempt is unranked: the puzzle’s week was over when it began.",
  attemptUsed:
    "That was your one ranked attempt. Once its week is over, you can try this puzzle again in the archive.",
  sharedHeading: (number: number, puzzle: string) => `Gridrace weekly #${number} · ${puzzle}`,
  sharedStreak: (weeks: number) => `${weeks}-week streak`,
  days: "Weeks",
  dayBefore: "Week before",
  dayAfter: "Week after",
  dayOver: "This week is over, so a new attempt counts for no leaderboard or streak.",
  noTimesToday: "No ranked times yet this week.",
  noTimesThatDay: "Nobody set a ranked time that week.",
  archiveHelp:
    "Pick a week to see its times or play it, unranked. Weeks that you solved are ticked, and filled if the solve was ranked.",
  monthBefore: "Earlier weeks",
  monthAfter: "Later weeks",
  dayName: (monday: Date) => `Week of ${inUtc(monday, { dateStyle: "long" })}`,
} satisfies Partial<typeof t>;
