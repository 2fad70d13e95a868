import { expect, test } from "@playwright/test";
import { kinds } from "../src/kinds";
import { parseAddress } from "../src/room/address";
import { backoffMs } from "../src/room/backoff";
import { reconcile } from "../src/room/journal";
import { clock, ordinal, percent } from "../src/text/format";

test("every kind's sample board is solved", () => {
  for (const { name, rules, sample } of kinds) {
    expect(rules.judge(sample.puzzle, sample.board).solved, name).toBe(true);
  }
});

test("codes and links are read as people type and paste them", () => {
  for (const text of [
    " acd-efh ",
    "ACD EFH",
    "<http://10.0.0.2:8080/r/acdefh?x=1>",
    "Join x.org/r/ACDEFH now",
    "/r/ACD%20EFH/",
  ]) {
    expect(parseAddress(text), text).toEqual({ code: "ACDEFH", watch: false });
  }
  expect(parseAddress("https://x.org/watch/ACDEFH")).toEqual({ code: "ACDEFH", watch: true });
  for (const text of ["", "ACDEF", "/r/ACDEFHJ", "https://x.org/"])
    expect(parseAddress(text), text).toBeUndefined();
});

test("our moves are kept only if they carry on from the server's", () => {
  const draw = { op: "draw", rect: [0, 0, 1, 2] };
  const ours = [{ move: draw }, { move: { op: "undo" } }];
  const reordered = { rect: draw.rect, op: draw.op };
  expect(reconcile(ours, [])).toBe(ours);
  expect(reconcile(ours, [reordered])).toBe(ours);
  const other = { ...draw, rect: [0, 0, 2, 1] };
  expect(reconcile(ours, [other])).toEqual([{ move: other }]);
  expect(reconcile(ours, [draw, { op: "undo" }, { op: "redo" }])).toHaveLength(3);
});

test("the wait before reconnecting grows, is jittered and is capped", () => {
  expect([0, 1, 2, 2000].map((failures) => backoffMs(failures, 1))).toEqual([250, 500, 1000, 8000]);
  expect(backoffMs(2000, 0)).toBe(4000);
});

test("figures never round up to what has not happened", () => {
  expect([clock(59_999), clock(83_409, true), percent(0.999), percent(0.29)]).toEqual([
    "0:59",
    "1:23.40",
    "99%",
    "29%",
  ]);
  expect([1, 2, 3, 11, 22].map(ordinal)).toEqual(["1st", "2nd", "3rd", "11th", "22nd"]);
});
