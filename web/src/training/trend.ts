import { percent, timeGap } from "../text/format";
import type { Comparison, TimeSummary } from "../wire";
import { t } from "./sentences";

/** The server gives a trend from this many solves on. */
const solvesForTrend = 8;
/** A smaller change in the average is noise. */
const steadyWithin = 0.03;
/** Times are shown to hundredths, so a smaller gap is none. */
const leastGapMs = 10;

export interface Trend {
  direction: "faster" | "slower" | "steady" | "unknown";
  words: string;
}

export function trendOf({ averageMs, beforeMs, recentMs }: TimeSummary): Trend {
  if (!beforeMs) return { direction: "unknown", words: t.noTrend(solvesForTrend - recentMs.length) };
  const change = Math.abs(averageMs - beforeMs) / beforeMs;
  if (change < steadyWithin) return { direction: "steady", words: t.steady };
  const direction = averageMs < beforeMs ? "faster" : "slower";
  return { direction, words: t.trend[direction](percent(change)) };
}

/** How a time compares with the earlier ones. It is undefined for a race with no fair time. */
export function compare({ ms, bestMs, averageMs }: Comparison): { words: string; best: boolean } | undefined {
  if (!ms) return undefined;
  if (!bestMs || !averageMs) return { words: t.firstOfItsSort, best: false };
  if (ms < bestMs) return { words: t.newBest(timeGap(ms - bestMs)), best: true };
  if (ms === bestMs) return { words: t.equalsBest, best: true };
  if (Math.abs(ms - averageMs) < leastGapMs) return { words: t.equalsAverage, best: false };
  const sentence = ms < averageMs ? t.fasterThanAverage : t.slowerThanAverage;
  return { words: sentence(timeGap(ms - averageMs)), best: false };
}
