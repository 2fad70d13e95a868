import { rich, type Slot } from "../text/catalogue";
import { ordinal } from "../text/format";
import { plural } from "../text/plural";

export const t = {
  round: (number: number) => `Round ${number}`,
  heatOf: (heat: number, heats: number) => `Heat ${heat} of ${heats}`,
  startsSoon: "The round starts in a moment.",

  rivals: "Your place in the round",
  rankOf: (rank: number, racers: number) => `${ordinal(rank)} of ${racers}`,
  acrossHeats: (rank: Slot) => rich`${rank} across all heats`,
  rankSoFar: (rank: number, racers: number) => `${ordinal(rank)} of ${racers} so far`,
  youCame: (place: number, racers: number) => `You came ${ordinal(place)} of ${racers}`,
  heatOver: "The round is over",
  byTieBreak: "Decided by tie-break",
  voidHeadline: "Round voided",
  solved: "Solved!",

  waitsForAll: "The round ends when everyone is done, when time is up, or when the organiser ends it.",
  waitsUntimed: "The round ends when everyone is done, or when the organiser ends it.",
  solvedOf: (solved: number, racers: number) => `${solved} of ${racers} have solved it.`,
  thisHeatOnly: "These are the places in this heat. Points go by the place across all heats.",
  points: (n: number) => plural(n, { one: "You score 1 point.", other: `You score ${n} points.` }),
  overall: (rank: number, entrants: number) => `You are ${ordinal(rank)} of ${entrants} in the event.`,
  voided: "The organiser has voided this round, so it counts for nothing.",
  fate: {
    through: "You go on to the next stage.",
    out: "You are out of the finals.",
    champion: "You are the champion!",
    runnerUp: "You are the runner-up.",
  },
  toStandings: "See the standings",
  returningIn: (seconds: number) => `Back to the standings in ${seconds} s.`,
  stayHere: "Stay here",

  otherHeat: "No spoilers",
  otherHeatText: "This heat has the puzzle that you are still solving. You can watch it once you are done.",
  findOwnRace: "Find your own race",

  event: "Event",
  backToEvent: "Back to the event’s standings",
  yourEvent: "Your event",
  roundHasBegun: (event: Slot) => rich`Your round in ${event} has begun.`,
  takeSeat: "Take your seat",
  dismiss: "Dismiss",
};
