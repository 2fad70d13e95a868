import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { standing, stepsOf } from "../src/board/hint/useWalk";
import { kindNamed, kinds } from "../src/kinds";
import { heyawake } from "../src/kinds/heyawake";
import { shikaku } from "../src/kinds/shikaku";
import { tutorFor } from "../src/kinds/tutors";
import type { Step } from "../src/wire";
import { program } from "./support/server";

interface Sample {
  kind: string;
  steps: Step[];
  before: unknown;
  after: unknown;
  includes: [boolean, boolean];
}

const step = (technique: string): Step => ({ technique, cells: [], evidence: [], args: {}, text: "" });

test("the client words every step that the engines give as the server does, and compares boards as it does", () => {
  const lines = execFileSync(program("hints"), { encoding: "utf8", maxBuffer: 1 << 26 }).trim();
  const seen = new Set<string>();
  for (const line of lines.split("\n")) {
    const { kind: name, steps, before, after, includes } = JSON.parse(line) as Sample;
    const kind = kindNamed(name);
    if (!kind) throw new Error(`The client lacks the kind ${name}.`);
    deepStrictEqual([kind.rules.includes(before, after), kind.rules.includes(after, before)], includes);
    for (const { text, ...data } of steps) {
      deepStrictEqual(tutorFor(kind).word({ ...data, text: "" }), text);
      seen.add(name).add(`${kind.title} ${data.technique}`);
    }
  }
  const techniques = [
    ...["beside", "room-full", "count", "run", "stock-room", "way-out", "cut", "way", "patterns", "suppose"],
    ...["touching", "too-many", "too-few", "white-run", "cut-off", "contradiction", "reveal", "mistake"],
  ];
  const wanted = [...kinds.map((kind) => kind.name), ...techniques.map((name) => `Heyawake ${name}`)];
  expect(wanted.filter((name) => !seen.has(name))).toEqual([]);
});

test("a technique that the client does not know has no wording, and a hint with no steps is one step", () => {
  for (const kind of kinds) {
    expect(["telepathy", "toString", ""].map((name) => tutorFor(kind).word(step(name)))).toEqual(Array(3));
  }
  const stored = {
    type: "hint" as const,
    n: 0,
    technique: "run",
    text: "Why.",
    cells: [],
    evidence: [],
    move: {},
  };
  expect(stepsOf(stored)).toEqual([{ ...step(""), text: "Why." }]);
});

test("what follows from an assumption shows until the step after its end", () => {
  const shown = (steps: Step[], index: number, kind = tutorFor(shikaku)) =>
    standing(steps, index, kind).map(({ at, assumed }) => (assumed ? `${at}?` : `${at}`));
  const trial = ["only-reach", "suppose", "then-only-rectangle", "dead-end", "last-option"].map(step);
  expect(trial.map((_, index) => shown(trial, index).join(" "))).toEqual([
    "0",
    "0 1?",
    "0 1? 2?",
    "0 2? 3",
    "0 3 4",
  ]);
  const chain = ["suppose", "beside", "too-few", "contradiction"].map(step);
  expect(shown(chain, 3, tutorFor(heyawake))).toEqual(["1?", "2?", "3"]);
});
