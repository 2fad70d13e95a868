import type { Kind } from "../../game/kind";
import { describe, explain, looksComplete } from "./describe";
import { draw, runPicture } from "./draw";
import { moves, preview } from "./gestures";
import { type HeyawakePuzzle, threeWhites, twoBorders } from "./layout";
import { changedCells, type HeyawakeBoard, type HeyawakeMove, rulesUnder } from "./rules";
import samples from "./samples.json" with { type: "json" };
import { t } from "./sentences";

type Heyawake = Kind<HeyawakePuzzle, HeyawakeBoard, HeyawakeMove>;

const shared = {
  title: t.title,
  goal: t.goal,
  howTo: t.howTo,
  keyHelp: t.keyHelp,
  keys: {
    ...{ " ": "mode", enter: "mode", b: "shade", 1: "shade", d: "dot", ".": "dot", 2: "dot" },
    ...{ backspace: "clear", delete: "clear", x: "clear", e: "clear", 0: "clear" },
  },
  tools: [
    { id: "shade", label: t.shade },
    { id: "dot", label: t.dot },
  ],
  moves,
  preview,
  draw,
  changedCells,
  describe,
  explain,
  looksComplete,
} satisfies Partial<Heyawake>;

export const heyawake: Heyawake = {
  ...shared,
  name: "heyawake",
  subtitle: t.threeWhites,
  rule: {
    name: t.threeWhites,
    text: t.threeWhitesRule,
    picture: () => runPicture([0, 0, 0], [0, 0, 1]),
  },
  sample: samples.threeWhites,
  rules: rulesUnder(threeWhites),
};

export const heyawakeNikoli: Heyawake = {
  ...shared,
  name: "heyawake-nikoli",
  subtitle: t.nikoli,
  rule: {
    name: t.nikoli,
    text: t.nikoliRule,
    picture: () => runPicture([0, 0, 1], [0, 1, 2]),
  },
  sample: samples.nikoli,
  rules: rulesUnder(twoBorders),
};
