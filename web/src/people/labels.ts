import { clock, joinLabels } from "../text/format";
import type { PastRace } from "../wire";
import { t } from "./sentences";

export function result({ status, ms }: PastRace): string {
  if (status === "solved") return clock(ms, true);
  return status === "gave_up" ? t.gaveUp : t.unfinished;
}

/** The place among the racers, and what the race did to the rating. */
export function consequence(race: PastRace): string {
  if (race.void) return t.voided;
  const { place, racers, change } = race;
  return joinLabels(
    place > 0 && racers > 1 && t.placeOf(place, racers),
    change !== 0 && `${change > 0 ? "+" : "−"}${Math.abs(change)}`,
  );
}
