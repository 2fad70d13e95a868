import { statusWords } from "../daily/words";
import { clock, ordinal } from "../text/format";
import type { PastRace } from "../wire";

/** "25 Dec 2026", in the device's zone. */
export function shortDate(at: number): string {
  return new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

export function result({ status, ms }: PastRace): string {
  if (status === "solved") return clock(ms, true);
  return status === "gave_up" ? statusWords.gave_up : "Unfinished";
}

/** The place among the racers, and what the race did to the rating. */
export function consequence(race: PastRace): string {
  if (race.void) return "Voided";
  const { place, racers, change } = race;
  const parts = [];
  if (place > 0 && racers > 1) parts.push(`${ordinal(place)} of ${racers}`);
  if (change !== 0) parts.push(`${change > 0 ? "+" : "−"}${Math.abs(change)}`);
  return parts.join(" · ");
}
