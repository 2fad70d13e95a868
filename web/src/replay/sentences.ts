import type { Slot } from "../text/catalogue";
import { rich } from "../text/catalogue";
import { date } from "../text/intl";
import { plural } from "../text/plural";

export const t = {
  replay: "Replay",
  challenge: "Challenge",
  loading: "Loading…",
  unknownKind: "This page is older than the server. Reload it to see this kind of puzzle.",
  nobodyRaced: "Nobody raced",
  nobodyRacedText: "Everyone left before the puzzle was revealed.",
  noSuchGhost: "No such ghost",
  noSuchGhostText:
    "This link names no run that solved the puzzle. Ask for it again, or watch the replay, which shows the puzzle.",
  watchReplay: "Watch the replay",
  noSuchReplay: "No such replay",
  noSuchReplayText:
    "If the race is still being played, its replay comes at the finish. Otherwise the link is cut short, or the replay has expired.",
  spoiler: "No spoilers",
  spoilerText:
    "This is one of today’s puzzles, or this week’s. The link opens once you have finished it yourself, or when its day or week ends at 00:00 UTC.",
  playDaily: "Play today’s daily",
  notLoaded: "The replay did not load",
  tryAgain: "Try again",

  nobodySolved: "Nobody solved it",
  notSolved: "Not solved",
  draw: "A draw",
  outlasted: (name: Slot) => rich`${name} won by lasting longer`,
  sprint: {
    won: (name: Slot, score: number) => rich`${name} won with ${score}`,
    solvedAlone: (name: Slot, score: number) => rich`${name} solved ${score}`,
    nobodyScored: "No puzzle was solved",
    solvedCount: (score: number) => `${score} solved`,
    splits: "The time for each puzzle",
    puzzle: (number: number) => `Puzzle ${number}`,
  },
  deadHeat: "A dead heat",
  won: (name: Slot, ghost: boolean) => (ghost ? rich`${name}’s ghost won` : rich`${name} won`),
  solvedAlone: (name: Slot, ghost: boolean) =>
    ghost ? rich`${name}’s ghost solved it` : rich`${name} solved it`,
  ghostRace: "Ghost race",
  voided: "Voided",
  untimed: "Untimed",
  imported: "Imported",
  date: (at: number) => date(at),
  copyLink: "Copy link",
  boards: "Boards",
  remarks: "Remarks",
  chooseFinding: "Choose a wrong move or a stall to see what there was to find.",
  showAll: "Show all",
  enlarge: "Enlarge",
  result: "Result",
  chooseRun: "Result: choose a run to review",
  bot: "bot",
  ghost: "ghost",
  solved: "Solved",
  forfeited: "Forfeited",
  gaveUp: "Gave up",
  unfinished: (progress: string) => `Unfinished, ${progress}`,

  play: "Play",
  pause: "Pause",
  previousMove: "Previous move",
  nextMove: "Next move",
  /** By their values in `aria-keyshortcuts`. */
  keys: { Space: "Space", ArrowLeft: "Left", ArrowRight: "Right" },
  withKey: (label: string, key: string) => `${label} (${key})`,
  speed: "Speed",
  raceTime: "Race time",
  moveOf: (move: number, moves: number) => `Move ${move} of ${moves}`,
  position: "Position in the race",
  positionValue: (time: string, length: string, move: string) => `${time} of ${length}. ${move}`,

  graph: (runs: [name: string, result: string][]) =>
    `Progress over time. ${runs.map(([name, result]) => `${name}: ${result}`).join("; ")}.`,
  graphMark: (name: string, finding: string) => `${name}: ${finding}`,
  legend: "Key to the graph",
  inTrial: "Trial",
  firstMistake: "First wrong move",
  stall: "Stall",
  hintTaken: "Hint taken",

  review: "Review",
  runOf: (name: Slot) => rich`${name}’s run`,
  moves: (n: number) => plural(n, { one: "1 move", other: `${n} moves` }),
  noMistake: "no wrong move",
  noStall: "no stall",
  instant: "under 0.1 s",
  findingTitle: (title: string) => `${title}.`,
  stalledFor: (length: string) => `Stalled for ${length}`,
  stallDetail: (time: string, movesMade: number) =>
    movesMade === 0 ? `From ${time}, before any move.` : `From ${time}, after move ${movesMade}.`,
  mistakeCost: (length: string) => `First wrong move cost ${length}`,
  mistakeMended: (move: number, time: string, mendedAt: string) =>
    `Move ${move}, at ${time}. The board was right again at ${mendedAt}.`,
  mistakeNeverMended: (move: number, time: string) =>
    `Move ${move}, at ${time}. The board was never right again.`,
  mistakeOnBoard: "A wrong move was on the board.",
  noSimpleStep: "No simple step was left.",
  /** `technique` is the solver's identifier, such as "only-reach". */
  nextStep: (title: string) => `Next step: “${title}”.`,
  noDeduction: "No deduction was worked out for this board.",

  raceGhost: "Race this ghost",
  copyChallenge: "Copy challenge link",
  challengeHelp: "A challenge link shows a friend the time to beat, and not the puzzle.",
  canYouBeat: (name: Slot) => rich`Can you beat ${name}?`,
  challengeTerms:
    "You get the same puzzle, and their ghost plays every move again at the pace it was made. The race is unrated.",
  withHints: (hints: string) => `With ${hints}`,
  penaltyIncluded: (time: string) => `The ghost fills its board at ${time}, and its penalty is then added.`,
  learnFirst: (puzzle: string) => `Learn ${puzzle} first`,
};
