import type { Lesson } from "../lesson";

/** Apart from the kind's other sentences, so that they are downloaded only with the lesson. */
export const t = {
  oneNumberEach: {
    title: "One number each",
    text: "Every rectangle holds exactly one number: never two, and never none. Squares count as rectangles.",
  },
  area: {
    title: "The number is the area",
    text: "A 4 needs four cells, as a square or as a line. It may sit anywhere inside them.",
  },
  noGaps: {
    title: "No gaps, no overlaps",
    text: "The puzzle is solved when every cell lies in exactly one rectangle.",
  },
  forcedOne: {
    title: "Forced one",
    text: "A 1 covers its own cell and nothing else.",
  },
  squeeze: {
    title: "Corner and edge squeeze",
    text: "An edge takes shapes away. This 4 has no room to stand upright, and numbers block its row and the square above.",
  },
  onlyRectangle: {
    title: "Only rectangle",
    text: "Each rectangle you place blocks others. The 3 can no longer go down, so it goes across.",
  },
  onlyReach: {
    title: "Only reach",
    text: "Ask who can cover an empty cell. Only the 6 reaches this corner, and it does so in one way.",
  },
  reservedCells: {
    title: "Reserved cells",
    text: "Wherever the 3 goes, it covers the marked cell. So the 2 below cannot go up, and must go left.",
  },
  contradiction: {
    title: "Contradiction",
    text: "Try a shape in your head. If the 2 goes left or down, nothing can cover the marked corner. So it goes right.",
  },
  starter:
    "Drag from one corner of a rectangle to the opposite one. Start with the 4 at the top left: only one shape fits it.",
  controls: [
    ["Draw a rectangle", "Drag from corner to corner", "Shift+arrows, then Space, Enter, D or 1"],
    ["Draw one cell", "Press it", "Space, Enter, D or 1"],
    [
      "Erase",
      {
        touch: "Draw it again, or press it in Erase mode",
        mouse: "Draw it again, right-drag, or press it in Erase mode",
      },
      "Backspace, Delete, X, E or 0",
    ],
    [
      "Mark an edge, as a note",
      "In Edges mode, press near it or drag along the lines",
      "I, J, K or L: above, left, below or right",
    ],
    ["Drop a selection", "", "Esc"],
  ] as Lesson["controls"],
  tips: [
    "Start with the big numbers. They have the fewest places to fit.",
    "A 2, 3, 5 or 7 is always a straight line.",
    "Work inwards from the corners and edges.",
    "Look next to what you have just placed: one forced rectangle often forces the next.",
    "You never need to guess. When the numbers give nothing, study the empty cells.",
  ],
};
