import { expect, test } from "@playwright/test";
import { checkList, remainder } from "../src/event/list";
import { outlookOf, refusalOf } from "../src/event/outlook";
import {
  changeFrom,
  moved,
  planOf,
  roundPlans,
  stillPlanned,
  suggestedPlan,
  validPlan,
  withGenerated,
} from "../src/event/plan";
import { matching, visibleIndexes } from "../src/event/rows";
import { rankedByMatch, stageResult } from "../src/event-feed/matches";
import { needsTieBreak } from "../src/heat/tieBreak";
import type { Event, EventYou, Player, PuzzleList, Racer, Round, Stage, Standing } from "../src/wire";

const settings = suggestedPlan().rounds[0]?.settings;

function round(number: number, phase: Round["phase"], more: Partial<Round> = {}): Round {
  return { id: number, number, phase, settings, racers: 0, heats: [], ...more } as Round;
}

function event(more: Partial<Event> = {}, you: Partial<EventYou> = {}): Event {
  const rounds = [
    round(1, "played"),
    round(2, "planned", { imported: { width: 3, height: 2 } }),
    round(3, "planned"),
  ];
  const base = { name: "Club", phase: "between", round: 1, finalists: 0, entrants: 5, rounds, bracket: [] };
  return { ...base, you: { id: "me", entered: true, ...you }, ...more } as Event;
}

test("an edit sends only what changed, and a moved round keeps its id", () => {
  const before = planOf(event());
  expect(changeFrom(before, { ...before, name: "Cup" })).toEqual({ name: "Cup" });
  const { rounds } = changeFrom(before, { ...before, rounds: moved(before.rounds, 1, 0) });
  expect(rounds?.map(({ id }) => id)).toEqual([3, 2]);
});

test("a duplicate is a new round, and a round that started meanwhile leaves the edit", () => {
  const plan = planOf(event());
  const edited = { ...plan, rounds: withGenerated(plan.rounds, 2) };
  expect(new Set(edited.rounds.map(({ key }) => key)).size).toBe(3);
  const later = event({ rounds: [round(1, "played"), round(2, "running"), round(3, "planned")] });
  expect(roundPlans(stillPlanned(edited, later).rounds).map(({ id }) => id)).toEqual([3, undefined]);
});

test("a damaged stored plan is dropped", () => {
  const plan = suggestedPlan();
  expect(validPlan(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
  for (const damaged of [null, "plan", { ...plan, rounds: [null] }, { ...plan, finalists: 3 }])
    expect(validPlan(damaged)).toBeUndefined();
});

test("every line that does not become a round stays in the field, a grid's rows too", () => {
  const listed = (line: number, puzzle: string) => ({
    line,
    puzzle,
    kind: "shikaku",
    shape: { width: 3, height: 2 },
  });
  const list = {
    puzzles: [listed(1, "a"), listed(5, "a"), listed(6, "b")],
    faults: [{ line: 2, error: { code: "bad_puzzle", message: "no solution" } }],
  } as PuzzleList;
  const checked = checkList("a\r\n2 .\n. 3\n\na\nb\n", list, [], 1);
  expect(checked.good.map(({ line }) => line)).toEqual([1]);
  expect(checked.bad.map(({ line, cause }) => `${line} ${cause}`)).toEqual([
    "2 No solution.",
    "5 This puzzle is already in the list.",
    "6 The event has no room for more rounds.",
  ]);
  const { text, bad } = remainder(checked);
  expect(text).toBe("2 .\n. 3\n\na\nb");
  expect(bad.map(({ line }) => line)).toEqual([1, 4, 5]);
});

test("a long table renders the rows in view, and the viewer's own from anywhere", () => {
  expect(visibleIndexes(3, 0, -1)).toEqual([0, 1, 2]);
  for (const [firstInView, own] of [
    [0, 1999],
    [1000, 7],
    [1000, 1005],
    [1995, 0],
  ] as const) {
    const indexes = visibleIndexes(2000, firstInView, own);
    expect(indexes).toEqual([...new Set(indexes)].sort((a, b) => a - b));
    expect(indexes).toEqual(expect.arrayContaining([own, firstInView, Math.min(1999, firstInView + 25)]));
    expect(indexes.length).toBeLessThan(50);
  }
});

test("a name is found whatever its case and accents", () => {
  const rows = ["Zoë", "Ben"].map((name) => ({ player: { id: name, name } }));
  expect(matching(rows, " ZOE")).toEqual([rows[0]]);
});

test("someone who cannot join is told why", () => {
  expect(refusalOf(event())).toBeUndefined();
  expect(refusalOf(event({ entryClosed: true }))).toBe("closed");
  expect(refusalOf(event({ entryClosed: true }, { barred: true }))).toBe("removed");
  expect(refusalOf(event({ phase: "finished" }))).toBe("finished");
  expect(refusalOf(event({ entrants: 2000 }))).toBe("full");
  expect(refusalOf(event({ entrants: 2000 }, { standing: {} as Standing }))).toBeUndefined();
});

test("an entrant without a seat is told what comes next", () => {
  expect(outlookOf(event({ phase: "round" }))).toBe("late");
  expect(outlookOf(event({ phase: "round", rounds: [round(1, "running")] }))).toBe("tooLate");
  expect(outlookOf(event({}, { sitsOut: [2] }))).toBe("sitsOut");
  const finals = (winner?: string) =>
    event({ bracket: [{ matches: [{ winner, sides: [{ player: { id: "me" } }, {}] }] }] as Stage[] });
  expect([undefined, "me", "rival"].map((winner) => outlookOf(finals(winner)))).toEqual([
    "inFinals",
    "inFinals",
    "outOfFinals",
  ]);
});

test("a finalist is ranked against their opponent alone, and told what their match decided", () => {
  const match = (ids: string[], winner?: string) => ({
    heat: "room",
    winner,
    sides: ids.map((id) => ({ player: { id } })),
  });
  const bracket = [
    { round: 4, matches: [match(["a", "d"], "a"), match(["b", "c"])] },
    { round: 5, matches: [match(["a", "b"], "b")] },
  ] as unknown as Stage[];
  const racers = Object.entries({ b: 1, a: 2, d: 2, c: 4 }).map(
    ([id, rank]) => ({ player: { id }, rank }) as Racer,
  );
  const ranked = rankedByMatch(event({ bracket, round: 4 }), racers);
  expect(ranked.map(({ player, rank }) => player.id + rank)).toEqual(["a1", "d1", "b1", "c2"]);

  const fates = (round: number) =>
    ["a", "b", "d"].map((id) => stageResult(event({ bracket }, { id }), round));
  expect(fates(4)).toEqual(["through", undefined, "out"]);
  expect(fates(5)).toEqual(["runnerUp", "champion", undefined]);
});

test("a final that is a sprint goes to the tie-break only if nobody scored", () => {
  const ended = (places: number[]) => {
    const players = places.map((place) => ({ status: "unfinished", place }) as Player);
    return needsTieBreak({ phase: "finished", players });
  };
  expect([ended([1, 2]), ended([1, 0]), ended([0, 0])]).toEqual([false, false, true]);
});
