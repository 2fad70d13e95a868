import { plural } from "../text/plural";

export const t = {
  drills: "Drills",
  heading: "Drill one technique",
  introduction: "Each drill is a position where nothing easier works. Make one mark, and go on to the next.",
  puzzles: "Puzzles",
  allTechniques: "All techniques",
  lesson: "Read the lesson",
  drillOf: (technique: string) => `Drill: ${technique}`,

  anyTask: "Make one mark that follows.",
  graded: { proved: "Right!", unproved: "Not yet.", wrong: "Not that one." },
  firstTry: "You found it at the first try.",
  found: "That follows from this technique.",
  withHint: "Now find one without the hint.",
  unproved: "It is in the solution, but this technique does not prove it.",
  wrong: "The reason is under the board. Try another.",
  why: "Why:",
  whyNot: "Why not:",
  takeBack: "Take back",
  next: "Next drill",
  skip: "Skip",
  solved: "Solved",
  atFirstTry: "At the first try",

  times: "Best times and averages",
  noTimes: "Solve a puzzle with no hint, and your best time and average show here.",
  best: "Best",
  average: "Average",
  trend: {
    faster: (share: string) => `${share} faster`,
    slower: (share: string) => `${share} slower`,
  },
  steady: "Steady",
  noTrend: (solves: number) =>
    plural(solves, { one: "1 more solve for a trend", other: `${solves} more solves for a trend` }),
  recentTimes: (times: string) => `Latest times, the earliest first: ${times}`,
  timesExplained:
    "The average is of your last 5 solves, and the trend compares it with the 5 before. Solves with a hint, of an imported or seen puzzle, too fast or void are left out. Only you see your averages.",
  showAll: (count: number) => `Show all ${count}`,
  showFewer: "Show fewer",

  costs: "Where you lose time",
  noCosts: "No stalls to learn from yet. They show here after a few races.",
  stalls: (count: number) => plural(count, { one: "1 stall", other: `${count} stalls` }),
  costsExplained: (races: number) =>
    plural(races, {
      one: "From the three longest waits in your last race, by the step that was there to be found. Choose one to drill it.",
      other: `From the three longest waits in each of your last ${races} races, by the step that was there to be found. Choose one to drill it.`,
    }),
  stillReviewing: "Reviewing more of your races…",
  allDrills: "All drills",

  firstOfItsSort: "Your first time at this size and level",
  newBest: (gap: string) => `New personal best, by ${gap}`,
  equalsBest: "Level with your personal best",
  fasterThanAverage: (gap: string) => `${gap} faster than your recent average`,
  slowerThanAverage: (gap: string) => `${gap} slower than your recent average`,
  equalsAverage: "Level with your recent average",
};
