import type { Kind } from "../../game/kind";
import { describe, explain, looksComplete } from "./describe";
import { draw, drawStroke, picture } from "./draw";
import { moves, preview } from "./gestures";
import { changedCells, rules, type ShikakuBoard, type ShikakuMove, type ShikakuPuzzle } from "./rules";
import sample from "./sample.json" with { type: "json" };
import { t } from "./sentences";

const keys = {
  ...{ " ": "mode", enter: "mode", d: "mode", 1: "mode" },
  ...{ backspace: "erase", delete: "erase", x: "erase", e: "erase", 0: "erase" },
};

const tools: Kind["tools"] = [
  { id: "draw", label: t.draw },
  { id: "erase", label: t.erase },
];

export const shikaku: Kind<ShikakuPuzzle, ShikakuBoard, ShikakuMove> = {
  name: "shikaku",
  title: t.title,
  subtitle: t.subtitle,
  goal: t.goal,
  howTo: t.howTo,
  keyHelp: t.keyHelp,
  keys,
  rule: { name: t.ruleName, text: t.rule, picture },
  sample: { puzzle: sample.puzzle as ShikakuPuzzle, board: sample.board as ShikakuBoard },
  rules,
  tools,
  withSolverTools: {
    tools: [...tools, { id: "edges", label: t.edges, onLines: true, help: t.edgesHelp }],
    keys: { ...keys, i: "edges-above", j: "edges-left", k: "edges-below", l: "edges-right" },
  },
  moves,
  preview,
  draw,
  drawStroke,
  changedCells,
  describe,
  explain,
  looksComplete,
};
