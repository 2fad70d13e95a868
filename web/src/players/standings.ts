import type { Player } from "../wire";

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
