import { DuringRace } from "../lobby/DuringRace";
import { Lobby } from "../lobby/Lobby";
import { NextRace } from "../lobby/NextRace";
import { defaults } from "./defaults";
import type { Mode } from "./mode";
import { privateRoomSentences as t } from "./sentences";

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
