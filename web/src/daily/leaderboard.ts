import { request } from "../api/request";
import { clock, ordinal } from "../text/format";
import type { Bucket, Leaderboard } from "../wire";
import { t } from "./sentences";

export function fetchLeaderboard(id: string, number: number): Promise<Leaderboard> {
  return request("GET", `/daily/${id}/leaderboard?number=${number}`);
}

/** The viewer's place as named figures. A percentile needs someone to compare with. */
export function placing({ you, total, percentile }: Leaderboard) {
  return {
    [t.rankOf(total)]: you && ordinal(you.rank),
    [t.percentile]: you && total > 1 ? ordinal(percentile) : undefined,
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
export function leaderboardPath(id: string, number?: number): string {
  return `/daily/${id}${number ? `?number=${number}` : ""}`;
}
