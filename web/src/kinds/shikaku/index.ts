import type { Kind } from "../../game/kind";
import { describe, explain, looksComplete } from "./describe";
import { draw, drawStroke, picture } from "./draw";
import { moves, preview } from "./gestures";
import { rules, type ShikakuBoard, type ShikakuMove, type ShikakuPuzzle } from "./rules";
import sample from "./sample.json" with { type: "json" };

export const shikaku: Kind<ShikakuPuzzle, ShikakuBoard, ShikakuMove> = {
  name: "shikaku",
  title: "Shikaku",
  subtitle: "Rectangles",
  goal: "Cut the whole board into rectangles, with no gaps and no overlaps.",
  howTo: "Drag to draw a rectangle. Draw it again to erase it.",
  keyHelp: "Arrows move, Shift+arrows select, Space draws, Delete erases.",
  keys: {
    ...{ " ": "mode", enter: "mode", d: "mode", 1: "mode" },
    ...{ backspace: "erase", delete: "erase", x: "erase", e: "erase", 0: "erase" },
  },
  rule: { name: "One number each", text: "A rectangle holds one number, and has that many cells.", picture },
  sample: { puzzle: sample.puzzle as ShikakuPuzzle, board: sample.board as ShikakuBoard },
  rules,
  tools: [
    { id: "draw", label: "Draw" },
    { id: "erase", label: "Erase" },
  ],
  moves,
  preview,
  draw,
  drawStroke,
  describe,
  explain,
  looksComplete,
};
