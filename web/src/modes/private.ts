import { DuringRace } from "../lobby/DuringRace";
import { Lobby } from "../lobby/Lobby";
import { NextRace } from "../lobby/NextRace";
import { catalogue } from "../text/catalogue";
import { defaults } from "./defaults";
import type { Mode } from "./mode";

const t = catalogue({
  bestOf: (races: number) => `Best of ${races}`,
  costOfGivingUp: "You cannot return to this puzzle, but you keep your seat for the next one.",
  privateRace: "Private race",
  raceOf: (racers: number) => `Race of ${racers}`,
  practice: "Practice",
});

/** A room that its host sets up and starts, and that anyone with the link may join. */
export const privateRoom: Mode = {
  ...defaults,
  stakes: ({ settings }) => (settings.bestOf ? t.bestOf(settings.bestOf) : ""),
  stakesInResults: false, // the score names the series
  startsByItself: false,
  openSeats: true,
  hidesPuzzleLink: () => false,
  costOfGivingUp: () => t.costOfGivingUp,
  describePastRace: ({ racers }) => (racers > 1 ? t.privateRace : t.practice),
  describeReplay: ({ runs }) => (runs.length > 1 ? t.raceOf(runs.length) : t.practice),
  Start: Lobby,
  DuringRace,
  AfterRace: NextRace,
};
