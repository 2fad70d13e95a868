import { clock, duration, joinLabels, percent } from "../text/format";
import type { Player } from "../wire";
import { t } from "./sentences";

/** A player's race in a word or a number. */
export function outcome(player: Player): string {
  if (player.tally) return t.solvedCount(player.tally.score);
  switch (player.status) {
    case "ready":
      return player.away ? "" : t.ready;
    case "solved":
      return clock(player.ms, true);
    case "gave_up":
      return howTheyStopped(player);
    case "unfinished":
      return t.unfinished(percent(player.progress));
    default:
      return percent(player.progress);
  }
}

function howTheyStopped({ forfeited, removed, left, timedOut }: Player): string {
  if (forfeited) return t.forfeited;
  if (removed) return t.removed;
  return left && !timedOut ? t.left : t.gaveUp;
}

/** When a solver would finish if they kept their pace. Nothing while away, in the first second or below 10%. */
export function projection({ status, progress, away, tally }: Player, elapsedMs: number): string | undefined {
  if (tally || status !== "solving" || away || progress < 0.1 || elapsedMs < 1000) return undefined;
  return t.onPace(clock(elapsedMs / progress));
}

/** "2 hints · +1 min" */
export function hintsTaken({ hints, penaltyMs }: { hints: number; penaltyMs: number }): string {
  return joinLabels(t.hints(hints), penaltyMs > 0 && `+${duration(penaltyMs / 1000)}`);
}
