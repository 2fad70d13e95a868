import { catalogue } from "../text/catalogue";

export const t = catalogue({
  puzzle: "Puzzle",
  size: "Size",
  difficulty: "Difficulty",
  expertFrom: (size: number) => `Expert starts at ${size}×${size}`,
  moreOptions: "More options",
  timeLimit: "Time limit",
  noLimit: "Untimed",
  untimedPractice: "Practise without a clock",
  hintsInRace: "Hints in a race",
  hintCost: (cost: string) => `+${cost} each`,
  off: "Off",
  series: "Series",
  runningScore: "Running score",
  bestOf: (races: number) => `Best of ${races}`,
  listRoom: "List this room publicly",
  listRoomHelp: "Strangers can then watch and join it.",
  showBoards: "Spectators see boards during the race",

  /** The items of a one-line summary of the settings. */
  terms: {
    limit: (time: string) => `${time} limit`,
    untimed: "Untimed",
    hints: (cost: string) => `hints +${cost}`,
    noHints: "no hints",
    bestOf: (races: number) => `best of ${races}`,
    listed: "listed publicly",
    liveBoards: "live boards for spectators",
    noBoards: "no boards for spectators",
  },
  hintsOff: "Hints are off.",
  hintsCost: (cost: string) => `Each hint adds ${cost} to your time.`,
  hintsFreeElseOff: "Hints are free while you play alone. In a race they are off.",
  hintsFreeElseCost: (cost: string) =>
    `Hints are free while you play alone. In a race each one adds ${cost} to your time.`,
});
