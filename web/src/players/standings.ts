import { clock, duration, percent } from "../ui/format";
import type { Player, State } from "../wire";

/** Solvers by place, then those who kept going by progress, then those who gave up. */
export function standings(players: Player[]): Player[] {
  const tier = (p: Player) => p.place || players.length + (p.status === "gave_up" ? 2 : 1);
  return [...players].sort((a, b) => tier(a) - tier(b) || b.progress - a.progress);
}

/** A player's race in a word or a number. */
export function outcome(player: Player): string {
  if (player.status === "solved") return clock(player.ms, true);
  if (player.status === "gave_up") return player.left ? "Left" : "Gave up";
  return percent(player.progress);
}

/** When a solver would finish if they kept their pace. Too early a guess is none. */
export function projection({ status, progress }: Player, elapsedMs: number): string | undefined {
  if (status !== "solving" || progress < 0.1 || elapsedMs < 1000) return undefined;
  return `on pace for ${clock(elapsedMs / progress)}`;
}

/** What a race counts for, in a word or two. A private race outside a series counts for nothing. */
export function stakes({ mode, counts, settings }: Pick<State, "mode" | "counts" | "settings">): string {
  if (mode === "match") return counts ? "Rated" : "Unrated";
  if (mode === "daily") return counts ? "Ranked" : "Unranked";
  return settings.bestOf ? `Best of ${settings.bestOf}` : "";
}

/** Whether leaving now would lose the viewer a rated race. */
export function atStake({ mode, counts, phase, you, players }: State): boolean {
  const mine = players.find(({ id }) => id === you.id);
  const racing = phase === "countdown" || (phase === "racing" && mine?.status === "solving");
  const conceded = players.some(({ status }) => status === "gave_up");
  return mode === "match" && counts && you.role === "player" && racing && !conceded;
}

/** "2 hints · +1 min" */
export function hintsTaken({ hints, penaltyMs }: { hints: number; penaltyMs: number }): string {
  return `${hints} ${hints === 1 ? "hint" : "hints"}${penaltyMs > 0 ? ` · +${duration(penaltyMs / 1000)}` : ""}`;
}
