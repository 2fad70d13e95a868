import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { wordStep } from "../src/kinds/shikaku/word-step";
import type { Step } from "../src/wire";

/** A step of each form that the engine's tests have met, which those tests keep up to date. */
const samples = readFileSync(new URL("../../game/shikaku/testdata/steps.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line): Step => ({ cells: [], evidence: [], ...JSON.parse(line) }));

test("the client words each step of a Shikaku hint as the server does", () => {
  expect(samples.length).toBeGreaterThan(30);
  expect(samples.map((step) => wordStep({ ...step, text: "" }))).toEqual(samples.map((step) => step.text));
});

test("a technique that the client does not know has no wording", () => {
  for (const technique of ["telepathy", "toString"]) {
    expect(wordStep({ technique, cells: [], evidence: [], args: {}, text: "" })).toBeUndefined();
  }
});
