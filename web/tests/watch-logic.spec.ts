import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { range } from "../src/game/cells";
import { heyawake } from "../src/kinds/heyawake";
import { shikaku } from "../src/kinds/shikaku";
import { coloured, initialOf, PALETTE_SIZE, shapeOf } from "../src/players/colour";
import { leaderAndNearest, ranks } from "../src/players/standings";
import { captionHeight, tile } from "../src/players/tiling";
import { defaultOptions, overlayQuery, readOverlayOptions } from "../src/watch/overlayOptions";
import { airedPart, bestProgramme, type Guide, type Programme, shouldCut } from "../src/watch/schedule";
import type { LiveRace, Replay } from "../src/wire";
import { seat, solved } from "./support/staged-room";

function contrast(a: string, b: string): number {
  const luminance = (hex: string) => {
    const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
    const channels = [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16) / 255);
    const [r = 0, g = 0, b = 0] = channels.map((c) =>
      c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

test("every colour stands out from the page and from its initial, and a full room has no two badges alike", () => {
  const values = (file: string, name: string) => {
    const css = readFileSync(new URL(`../src/${file}`, import.meta.url), "utf8");
    return [...css.matchAll(new RegExp(`--${name}: (#\\w+)`, "g"))].map(([, hex = ""]) => hex);
  };
  for (const [themeIndex, theme] of ["light", "dark"].entries()) {
    const colours = values("players/colour.css", theme);
    const initials = values("players/colour.css", `on-${theme}`);
    const grounds = ["ground", "paper"].map((name) => values("ui/base.css", name)[themeIndex] ?? "");
    expect(new Set(colours).size).toBe(PALETTE_SIZE);
    for (const [i, colour] of colours.entries()) {
      for (const ground of grounds) expect(contrast(colour, ground), colour).toBeGreaterThanOrEqual(3);
      expect(contrast(colour, initials[i] ?? ""), colour).toBeGreaterThanOrEqual(4.5);
    }
  }
  expect(new Set(range(50).map((n) => `${coloured(n)["data-colour"]} ${shapeOf(n)}`)).size).toBe(50);
  expect(["_émile", "ßeta", "🙂", ""].map(initialOf)).toEqual(["É", "S", "🙂", ""]);
});

test("equals share a rank, and a racer is shown the leader and those on either side", () => {
  const players = [
    seat("A", { progress: 0.5 }),
    seat("B", solved(1, 9000)),
    seat("C", { progress: 0.5 }),
    seat("D", { progress: 0.2 }),
    seat("E", { progress: 0 }),
    seat("F", { progress: 0.9, status: "gave_up" }),
  ];
  expect(Object.fromEntries(ranks(players))).toEqual({ b: 1, a: 2, c: 2, d: 4 });
  const around = (id: string) => leaderAndNearest(players, id, 4).map(({ name }) => name);
  expect(["a", "b", "d", "f"].map((id) => around(id).join(""))).toEqual(["ABCD", "ABCD", "ACDE", "ADEF"]);
});

test("boards never overlap or leave their space, and fill a wide one", () => {
  const wide = { width: 1480, height: 980 };
  for (const space of [wide, { width: 296, height: 420 }, { width: 700, height: 260 }])
    for (const count of [1, 2, 6, 50])
      for (const ratio of [1, 1.8, 0.5])
        for (const enlarged of [-1, count - 1]) {
          const { tiles, height } = tile(count, ratio, space, enlarged);
          const boxes = tiles.map(({ x, y, width }) => {
            return { x, y, right: x + width, bottom: y + width / ratio + captionHeight(width) };
          });
          const astray = boxes.filter(
            (a) =>
              Math.min(a.x, a.y, space.width - a.right, height - a.bottom) < -0.01 ||
              boxes.some(
                (b) => a !== b && a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom,
              ),
          );
          expect([tiles.length, astray], JSON.stringify({ space, ratio, enlarged })).toEqual([count, []]);
        }
  for (const count of [1, 2, 6, 50]) {
    const { tiles, height } = tile(count, 1, wide);
    expect(height).toBeLessThanOrEqual(wide.height);
    expect(count * (tiles[0]?.width ?? 0) ** 2).toBeGreaterThan(0.55 * wide.width * wide.height);
  }
});

test("the last move is what was drawn, or else what was erased", () => {
  const changed = (...boards: [number, number, number, number][][]) =>
    shikaku.changedCells(shikaku.sample.puzzle, boards[0] ?? [], boards[1] ?? []).join(" ");
  expect(changed([[0, 0, 2, 2]], [[1, 1, 1, 2]])).toBe("1,1 1,2");
  expect(changed([[0, 0, 1, 1]], [])).toBe("0,0");
  expect(heyawake.changedCells(heyawake.sample.puzzle, ["#o."], ["#.#"]).join(" ")).toBe("0,1 0,2");
});

test("an overlay's options survive its address, and nonsense there is the default", () => {
  const options = {
    rows: 4,
    theme: "dark",
    background: "green",
    clock: false,
    boards: false,
    score: false,
  } as const;
  expect(readOverlayOptions(overlayQuery(options))).toEqual(options);
  expect(overlayQuery(defaultOptions)).toBe("?overlay");
  expect(readOverlayOptions("?overlay&rows=-2&theme=x&background=url(y)&clock")).toEqual(defaultOptions);
  expect(readOverlayOptions("?rows=9999").rows).toBe(16);
});

test.describe("TV's schedule", () => {
  const hidden = { code: "HIDDEN", boardsHidden: true } as LiveRace;
  const open = { code: "OPEN" } as LiveRace;
  const guide = (races: LiveRace[], replays: string[], aired: string[] = [], stalled?: string): Guide => ({
    live: { races, replays },
    aired,
    stalled: new Set(stalled ? [stalled] : []),
  });
  const live = ({ code }: LiveRace): Programme => ({ type: "live", code });
  const replay = (id: string, repeat = false): Programme => ({ type: "replay", id, repeat });

  test("prefers moving boards, then new replays, then repeats, then any race", () => {
    expect(bestProgramme(guide([hidden, open], ["new"]))).toEqual(live(open));
    expect(bestProgramme(guide([hidden, open], ["new"], [], "OPEN"))).toEqual(replay("new"));
    expect(bestProgramme(guide([hidden], ["new", "old", "older"], ["new"]))).toEqual(replay("old"));
    expect(bestProgramme(guide([hidden], ["new", "old"], ["gone", "old", "new"]))).toEqual(
      replay("old", true),
    );
    expect(bestProgramme(guide([hidden], []))).toEqual(live(hidden));
    expect(bestProgramme(guide([], []))).toBeUndefined();
    const fromFirstRelease = { ...guide([], []), live: { races: [], replay: "only" } };
    expect(bestProgramme(fromFirstRelease)).toEqual(replay("only"));
  });

  test("cuts to something better, but lets a new replay reach its finish", () => {
    const cuts = (current: Programme, now: Guide) => [false, true].map((end) => shouldCut(current, end, now));
    expect(cuts(replay("a"), guide([open], ["a"], ["a"]))).toEqual([true, false]);
    expect(cuts(replay("a"), guide([hidden], ["b", "a"], ["a"]))).toEqual([false, false]);
    expect(cuts(replay("a", true), guide([open], ["a"], ["a"]))).toEqual([true, true]);
    expect(cuts(replay("a", true), guide([], ["b", "a"], ["a"]))).toEqual([true, false]);
    expect(shouldCut(live(hidden), false, guide([hidden], ["a"]))).toBe(true);
    expect(shouldCut(live(hidden), false, guide([hidden], []))).toBe(false);
    expect(shouldCut(live(open), false, guide([{ ...open, code: "BETTER" }, open], ["a"]))).toBe(false);
    expect(shouldCut(live(open), false, guide([], ["a"])), "its result stays up").toBe(false);
  });

  test("airs a race from its first move to soon after it was won", () => {
    const run = (place: number, ...seconds: number[]) => ({
      place,
      endedMs: Math.max(0, ...seconds) * 1000,
      moves: seconds.map((at) => ({ atMs: at * 1000 })),
    });
    const part = (...runs: object[]) => airedPart({ runs } as Replay);
    expect(part(run(1, 20, 60), run(0))).toEqual({ from: 18_000, to: 60_000 });
    expect(part(run(1, 1, 60), run(2, 5, 500))).toEqual({ from: 0, to: 90_000 });
    expect(part(run(1, 1, 3600))).toEqual({ from: 3_300_000, to: 3_600_000 });
  });
});
