import type { Rect } from "../../game/cells";
import { plural } from "../../text/plural";
import type { Side } from "./edges";

export const t = {
  title: "Shikaku",
  subtitle: "Rectangles",
  goal: "Cut the whole board into rectangles, with no gaps and no overlaps.",
  howTo: {
    touch: "Drag to draw a rectangle. Draw it again to erase it.",
    mouse: "Drag to draw a rectangle. Draw it again, or right-click it, to erase it.",
  },
  keyHelp: "Arrows move, Shift+arrows select, Space draws, Delete erases.",
  ruleName: "One number each",
  rule: "A rectangle holds one number, and has that many cells.",
  draw: "Draw",
  erase: "Erase",
  edges: "Edges",
  edgesHelp: {
    touch: "Tap an edge to mark it, or drag along the lines. Do it again to clear.",
    mouse: "Click an edge to mark it, or drag along the lines. Do it again, or right-click, to clear.",
    keys: "I, J, K and L mark the edge above, left, below and right. Space marks all round.",
  },

  /** What a cell says of itself. A negative clue is a "?", and `cover` counts rows and columns from 0. */
  cell: (clue: number | undefined, cover: Rect | undefined) => {
    const place = cover
      ? `in a ${cover[2]} by ${cover[3]} rectangle from row ${cover[0] + 1}, column ${cover[1] + 1}`
      : "uncovered";
    if (clue === undefined) return place;
    return clue < 0 ? `any number, ${place}` : `number ${clue}, ${place}`;
  },
  cellWithEdgeMarks: (cell: string, sides: Side[]) => `${cell}, edge marked ${sides.join(" and ")}`,

  overlap: "This rectangle overlaps another.",
  noNumber: "This rectangle holds no number.",
  manyNumbers: (numbers: number) => `This rectangle holds ${numbers} numbers, but may hold only one.`,
  wrongArea: (cells: number, clue: number) =>
    plural(cells, {
      one: `This rectangle has 1 cell, but its number is ${clue}.`,
      other: `This rectangle has ${cells} cells, but its number is ${clue}.`,
    }),
  uncovered: "This cell is not covered yet.",
  uncoveredWithOthers: (others: number) =>
    plural(others, {
      one: "This cell and 1 other are not covered yet.",
      other: `This cell and ${others} others are not covered yet.`,
    }),
};
