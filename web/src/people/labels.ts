import { clock, joinLabels } from "../text/format";
import type { PastRace } from "../wire";
import { t } from "./sentences";

export function result({ status, ending, ms }: PastRace): string {
  if (status === "solved") return clock(ms, true);
  if (status === "solving") return t.stillPlaying;
  if (ending === "forfeit") return t.forfeited;
  return status === "gave_up" ? t.gaveUp : t.unfinished;
}

/** How the player fared against the others, and what the race did to the rating. */
export function consequence(race: PastRace): string {
  if (race.void) return t.voided;
  const { change } = race;
  return joinLabels(standing(race), change !== 0 && `${change > 0 ? "+" : "−"}${Math.abs(change)}`);
}

function standing({ ending, place, racers }: PastRace): string | undefined {
  if (ending === "draw") return t.draw;
  if (ending === "outlasted") return t.outlasted;
  return place > 0 && racers > 1 ? t.placeOf(place, racers) : undefined;
}
