import { clock, duration, joinLabels, percent } from "../text/format";
import type { Player } from "../wire";
import { t } from "./sentences";

/** Solvers by place, then those who kept going by progress, then those who gave up. Sprinters go by their scores. */
export function standings(players: Player[]): Player[] {
  const tier = (p: Player) => p.place || players.length + (p.status === "gave_up" ? 2 : 1);
  return [...players].sort((a, b) => compareTallies(a, b) || tier(a) - tier(b) || b.progress - a.progress);
}

/** The higher score first, and of equal scores the one that was reached sooner. */
function compareTallies({ tally: a }: Player, { tally: b }: Player): number {
  return a && b ? b.score - a.score || a.ms - b.ms : 0;
}

/** The players in their own order, but with the viewer moved to the front. */
export function viewerFirst(players: Player[], viewer?: string): Player[] {
  return [...players].sort((a, b) => Number(b.id === viewer) - Number(a.id === viewer));
}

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

/** Each player's rank by id, which equals share. Only those who have solved, or are on their way, have one. */
export function ranks(players: Player[]): Map<string, number> {
  const rankOf = new Map<string, number>();
  let rank = 0;
  let ahead: Player | undefined;
  for (const [i, player] of standings(players).entries()) {
    const level = !!ahead && areLevel(ahead, player);
    rank = player.place || (level ? rank : i + 1);
    const onTheWay = player.tally
      ? player.tally.score > 0
      : player.status === "solving" && player.progress > 0;
    if (player.place > 0 || onTheWay) rankOf.set(player.id, rank);
    ahead = player;
  }
  return rankOf;
}

function areLevel(a: Player, b: Player): boolean {
  return a.tally ? compareTallies(a, b) === 0 : a.status === b.status && a.progress === b.progress;
}

/** From players in order of standing, `count` of them: the leader, and the viewer with those on either side. */
export function leaderAndNearest(order: Player[], viewer: string, count: number): Player[] {
  const nearest = count - 1;
  const centred = order.findIndex(({ id }) => id === viewer) - Math.floor(nearest / 2);
  const from = Math.max(1, Math.min(centred, order.length - nearest));
  return [...order.slice(0, 1), ...order.slice(from, from + nearest)];
}
