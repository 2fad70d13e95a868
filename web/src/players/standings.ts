import { clock, duration, joinLabels, percent } from "../text/format";
import type { Player } from "../wire";
import { t } from "./sentences";

/** Solvers by place, then those who kept going by progress, then those who gave up. */
export function standings(players: Player[]): Player[] {
  const tier = (p: Player) => p.place || players.length + (p.status === "gave_up" ? 2 : 1);
  return [...players].sort((a, b) => tier(a) - tier(b) || b.progress - a.progress);
}

/** The players in their own order, but with the viewer moved to the front. */
export function viewerFirst(players: Player[], viewer?: string): Player[] {
  return [...players].sort((a, b) => Number(b.id === viewer) - Number(a.id === viewer));
}

/** A player's race in a word or a number. */
export function outcome(player: Player): string {
  if (player.status === "solved") return clock(player.ms, true);
  if (player.status === "gave_up") return player.left ? t.left : t.gaveUp;
  return percent(player.progress);
}

/** When a solver would finish if they kept their pace. Nothing in the first second or below 10%. */
export function projection({ status, progress }: Player, elapsedMs: number): string | undefined {
  if (status !== "solving" || progress < 0.1 || elapsedMs < 1000) return undefined;
  return t.onPace(clock(elapsedMs / progress));
}

/** "2 hints · +1 min" */
export function hintsTaken({ hints, penaltyMs }: { hints: number; penaltyMs: number }): string {
  return joinLabels(t.hints(hints), penaltyMs > 0 && `+${duration(penaltyMs / 1000)}`);
}
