import { expect, test } from "@playwright/test";
import { shortcut } from "../src/board/shortcuts";
import { reportOn } from "../src/game/report";
import { heyawake, heyawakeNikoli } from "../src/kinds/heyawake";
import { shikaku } from "../src/kinds/shikaku";
import { newsReader } from "../src/race/news";
import type { Player, State } from "../src/wire";
import { strips } from "./support/puzzles";

const texts = (findings: { text: string }[]) => findings.map(({ text }) => text);
const rooms = {
  kind: "heyawake",
  width: 3,
  height: 2,
  rooms: [
    [0, 1, 2],
    [0, 1, 2],
  ],
  clues: { 0: 1 },
};

test("each Shikaku fault is told in words, and so is a gap in a board that looks complete", () => {
  const told = (...board: number[][]) => texts(reportOn(shikaku, strips(5, 2), board).faults);
  expect(told([0, 0, 1, 1])).toEqual(["This rectangle has 1 cell, but its number is 5."]);
  expect(told([0, 1, 1, 1])).toEqual(["This rectangle holds no number."]);
  expect(told([0, 0, 2, 1])).toEqual(["This rectangle holds 2 numbers, but may hold only one."]);
  expect(told([0, 0, 1, 5], [0, 4, 1, 1])[0]).toBe("This rectangle overlaps another.");
  const open = { ...strips(5, 1), clues: [[0, 0, -1]] };
  expect(reportOn(shikaku, open, [[0, 0, 1, 4]]).nearMiss).toBe(
    "Row 1, column 5: This cell is not covered yet.",
  );
  expect(reportOn(shikaku, open, []).nearMiss).toBeUndefined();
});

test("each Heyawake fault is told in words, and an open run only once the board looks complete", () => {
  const report = (...board: string[]) => reportOn(heyawakeNikoli, rooms, board);
  const run = "These 3 whites going across cross 2 room borders, so one must be black.";
  expect(texts(report("#..", "#..").faults)).toEqual([
    "These 2 black cells share an edge.",
    "This room has 2 black cells, but its number is 1.",
  ]);
  expect(texts(report(".#.", "#..").faults)).toEqual(["This white cell is cut off from the rest."]);
  expect(texts(report("ooo", "...").faults)).toEqual([run]);
  expect(report("...", "...")).toMatchObject({ faults: [], nearMiss: undefined });
  expect(texts(report("...", "...").unmet())).toEqual([
    "This room has 0 black cells, but its number is 1.",
    run,
    run,
  ]);
  expect(report("#..", "...")).toMatchObject({ faults: [], nearMiss: `Row 2, column 1: ${run}` });
});

test("a Heyawake cell says its mark, room, number and borders", () => {
  expect(heyawake.describe(rooms, ["o..", "..."])([0, 0])).toBe(
    "dot, room 1 of 2 cells, number 1, border above and right and left",
  );
});

test("the browser keeps its own shortcuts", () => {
  const none = { code: "", ctrlKey: false, metaKey: false, shiftKey: false, altKey: false };
  for (const key of ["r", "c", "h", "f", "+"])
    for (const held of ["ctrlKey", "metaKey", "altKey"])
      expect(shortcut({ ...none, key, [held]: true })).toBeUndefined();
});

test("a rival's milestone is told once, and their finish with a sound", () => {
  const read = newsReader();
  const told = (ben: Partial<Player>) =>
    read({
      race: 1,
      phase: "racing",
      you: { id: "a" },
      players: [{ id: "b", name: "Ben", status: "solving", ...ben }],
    } as State);
  expect([0.3, 0.5, 0.4, 0.6].map((progress) => texts(told({ progress })))).toEqual([
    [],
    ["Ben is halfway."],
    [],
    [],
  ]);
  expect(told({ progress: 1, status: "solved", place: 1, ms: 61_000 })).toEqual([
    { text: "Ben solved it in 1:01.", sound: "rival" },
  ]);
});
