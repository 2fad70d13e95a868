import { request } from "../api/request";
import { clock, ordinal, percent } from "../text/format";
import type { Bucket, Leaderboard } from "../wire";
import { t } from "./sentences";

function queryOf(number?: number, group?: string): string {
  const query = new URLSearchParams();
  if (number) query.set("number", String(number));
  if (group) query.set("group", group);
  return number || group ? `?${query}` : "";
}

/** Everyone's times, or those of one of the viewer's groups. */
export function fetchLeaderboard(id: string, number: number, group?: string): Promise<Leaderboard> {
  return request("GET", `/daily/${id}/leaderboard${queryOf(number, group)}`);
}

/** The viewer's place as named figures. The share of solvers beaten is left out if it would be 0%. */
export function placing({
  you,
  total,
  entries,
  percentile,
}: Leaderboard): Record<string, string | undefined> {
  if (!you) return {};
  if (total === 1) return { [t.solvers]: t.onlyYou };
  const tied = entries.filter(({ rank, player }) => rank === you.rank && player.id !== you.player.id).length;
  // The server's percentile counts those who tied as beaten.
  const beaten = tied > 0 ? Math.floor((100 * (total - you.rank - tied)) / (total - 1)) : percentile;
  return {
    [t.rankOf(total)]: tied > 0 ? t.joint(ordinal(you.rank)) : ordinal(you.rank),
    [t.beaten]: beaten > 0 ? percent(beaten / 100) : undefined,
  };
}

export function holds({ fromMs, toMs }: Bucket, ms: number): boolean {
  return ms >= fromMs && (toMs === 0 || ms < toMs);
}

export function span({ fromMs, toMs }: Bucket): string {
  if (toMs === 0) return t.orMore(clock(fromMs));
  return fromMs === 0 ? t.under(clock(toMs)) : t.between(clock(fromMs), clock(toMs));
}

const fewestBars = 6;

/** Drops the empty buckets at both ends, but keeps enough to give a few times a scale. */
export function trimmed(buckets: Bucket[]): Bucket[] {
  const used = buckets.flatMap(({ count }, i) => (count > 0 ? [i] : []));
  const [first = 0, last = 0] = [used[0], used.at(-1)];
  const length = Math.max(fewestBars, last - first + 1);
  const centred = Math.ceil((first + last + 1 - length) / 2);
  const start = Math.max(0, Math.min(centred, buckets.length - length));
  return buckets.slice(start, start + length);
}

/** The address of a series' leaderboard: today's, or an earlier day's. */
export function leaderboardPath(id: string, number?: number, group?: string): string {
  return `/daily/${id}${queryOf(number, group)}`;
}

/** The address of a group's own page, opened at today's table for a series. */
export function groupTablePath(group: string, id: string): string {
  return `/g/${encodeURIComponent(group)}?daily=${id}`;
}
