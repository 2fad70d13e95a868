import type { Kind } from "../../game/kind";
import { describe, explain, looksComplete } from "./describe";
import { draw, runPicture } from "./draw";
import { moves, preview } from "./gestures";
import { type HeyawakePuzzle, threeWhites, twoBorders } from "./layout";
import { type HeyawakeBoard, type HeyawakeMove, rulesUnder } from "./rules";
import samples from "./samples.json" with { type: "json" };

type Heyawake = Kind<HeyawakePuzzle, HeyawakeBoard, HeyawakeMove>;

const shared = {
  title: "Heyawake",
  goal: "Shade cells so that each number counts its room’s shaded cells. Shaded cells never share an edge, and the rest stay connected.",
  howTo: "Press to shade. Dot or right-click to note a white cell.",
  keyHelp: "Arrows move, Space shades, D sets a dot, Delete clears. Shift+arrows select.",
  keys: {
    ...{ " ": "mode", enter: "mode", b: "shade", 1: "shade", d: "dot", ".": "dot", 2: "dot" },
    ...{ backspace: "clear", delete: "clear", x: "clear", e: "clear", 0: "clear" },
  },
  tools: [
    { id: "shade", label: "Shade" },
    { id: "dot", label: "Dot" },
  ],
  moves,
  preview,
  draw,
  describe,
  explain,
  looksComplete,
} satisfies Partial<Heyawake>;

export const heyawake: Heyawake = {
  ...shared,
  name: "heyawake",
  subtitle: "Three whites",
  rule: {
    name: "Three whites",
    text: "Three or more whites in a line must all lie in one room.",
    picture: () => runPicture([0, 0, 0], [0, 0, 1]),
  },
  sample: samples.threeWhites,
  rules: rulesUnder(threeWhites),
};

export const heyawakeNikoli: Heyawake = {
  ...shared,
  name: "heyawake-nikoli",
  subtitle: "Nikoli",
  rule: {
    name: "Nikoli",
    text: "A line of whites may cross one room border, never two.",
    picture: () => runPicture([0, 0, 1], [0, 1, 2]),
  },
  sample: samples.nikoli,
  rules: rulesUnder(twoBorders),
};
