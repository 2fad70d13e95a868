import { expect, test } from "@playwright/test";
import { dayName, monthOf, timeLeft } from "../src/daily/days";
import { holds, placing, trimmed } from "../src/daily/leaderboard";
import { pace, shareText } from "../src/daily/share";
import { range } from "../src/game/cells";

test("puzzle numbers fall on their dates, in leap years too", () => {
  expect(dayName(1)).toBe("Thursday 1 January 2026");
  expect(dayName(790)).toBe("Tuesday 29 February 2028");
  expect(monthOf(31)).toEqual({ name: "January 2026", start: 1, length: 31, indent: 3 });
  expect(monthOf(32)).toEqual({ name: "February 2026", start: 32, length: 28, indent: 6 });
  expect(monthOf(790)).toEqual({ name: "February 2028", start: 762, length: 29, indent: 1 });
});

test("the countdown shows zero only when the day has turned", () => {
  expect([86_399_000, 3_600_000, 1, 0, -5000].map(timeLeft).join(" ")).toBe(
    "23:59:59 01:00:00 00:00:01 00:00:00 00:00:00",
  );
});

test("the share text shows stalls, setbacks and hints, and nothing of the moves", () => {
  const move = { op: "draw", rect: [0, 0, 2, 3] };
  const timeline = { 1500: 0.3, 3000: 0.6, 8000: 0.15, 10000: 0.99, 12040: 1 };
  const moves = Object.entries(timeline).map(([atMs, progress]) => ({ atMs: Number(atMs), move, progress }));
  const solve = {
    title: "Shikaku 7×7 easy",
    number: 9,
    ms: 52_000,
    hints: 2,
    streak: 3,
    link: "http://x/daily",
  };
  expect(shareText({ ...solve, ranked: true, pace: pace({ moves, endedMs: 12_000 }) })).toBe(
    "Gridrace #9 · Shikaku 7×7 easy\n0:52.00 · 2 hints · 3-day streak\n▁▃▅▅▅▅▅▂▂▇▇█\nhttp://x/daily",
  );
  expect(shareText({ ...solve, hints: 0, ranked: false })).toBe(
    "Gridrace #9 · Shikaku 7×7 easy\n0:52.00 · no hints · unranked\nhttp://x/daily",
  );
});

test("a histogram keeps every solver, and a time is in one bucket", () => {
  for (const first of range(16))
    for (const last of range(16).slice(first)) {
      const buckets = range(16).map((i) => ({
        fromMs: i * 10,
        toMs: i === 15 ? 0 : i * 10 + 10,
        count: Number(i === first) + Number(i === last),
      }));
      const shown = trimmed(buckets);
      expect({
        bars: shown.length,
        solvers: shown.reduce((sum, { count }) => sum + count, 0),
        marked: shown.filter((bucket) => holds(bucket, last * 10)),
      }).toEqual({ bars: Math.max(6, last - first + 1), solvers: 2, marked: [buckets[last]] });
    }
});

test("the first, last, only and tied solvers are told their place in sensible figures", () => {
  const figures = (ranks: number[], index: number) => {
    const entries = ranks.map((rank, i) => ({ player: { id: String(i), name: "" }, ms: rank, rank }));
    const [total, rank = 0] = [ranks.length, ranks[index]];
    const percentile = total > 1 ? Math.floor((100 * (total - rank)) / (total - 1)) : 100;
    const leaderboard = { number: 1, total, entries, you: entries[index], percentile, histogram: [] };
    return Object.values(placing(leaderboard)).filter(Boolean);
  };
  expect(figures([1], 0)).toEqual(["Only you"]);
  expect(figures([1, 2, 3], 0)).toEqual(["1st", "100%"]);
  expect(figures([1, 2, 3], 2)).toEqual(["3rd"]);
  expect(figures([1, 1], 0)).toEqual(["Joint 1st"]);
  expect(figures([1, 1, 3], 1)).toEqual(["Joint 1st", "50%"]);
});
