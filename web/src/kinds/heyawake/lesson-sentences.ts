import type { Lesson } from "../lesson";

/** Apart from the kind's other sentences, so that they are downloaded only with the lesson. */
export const t = {
  numbers: {
    title: "Numbers count black cells",
    text: "A room with a number holds exactly that many. A room without one may hold any number.",
  },
  neverTouch: {
    title: "Black cells never touch",
    text: "They may meet at a corner, but never share an edge.",
  },
  connected: {
    title: "White cells stay connected",
    text: "You can walk from any white cell to any other, stepping through edges.",
  },
  contrast: {
    title: "Two rules, two puzzles",
    text: "Heyawake comes with two rules for lines of white cells. Nikoli’s is the one in books and on puzz.link. Three whites is stricter. The rule in force is always on screen during a race.",
  },
  neighbours: {
    title: "Neighbours",
    text: "The cells beside a black cell are white.",
  },
  count: {
    title: "Count",
    text: "A room that has its number is white elsewhere. One that needs all its open cells gets them.",
  },
  lastCell: {
    title: "The last cell of a line",
    text: "One more white would make a forbidden line, so the marked cell is black.",
  },
  stockRooms: {
    title: "Stock rooms",
    text: "Some rooms have one answer. A 2 in a line of three takes both ends, and a 5 in a 3×3 takes the corners and the centre.",
  },
  cornerTwo: {
    title: "A 2 in the corner",
    text: "In a corner 2×2, the other diagonal would wall in the corner cell.",
  },
  wayOut: {
    title: "Way out",
    text: "A white cell with one open neighbour left needs that neighbour to be white.",
  },
  cut: {
    title: "Cut",
    text: "Shading the marked cell would finish a diagonal wall from edge to edge, so it is white.",
  },
  patterns: {
    title: "Patterns",
    text: "List the ways left to fill a room. This 2 has two, and both shade the marked cell.",
  },
  contradiction: {
    title: "Contradiction",
    text: "Suppose the marked cell is black. Then the 1 takes its right cell, and the corner is walled in. So it is white.",
  },
  nikoliStarter:
    "Press a cell to shade it. Start with the 2 at the top: two black cells fit its room in only one way.",
  threeWhitesStarter:
    "Press a cell to shade it. Start with the 0: both its cells are white, so the cells above and below them must be black.",
  nikoliRuleTitle: "One border at most",
  threeWhitesRuleTitle: "Three whites, one room",
  ruleAndDots: (rule: string) => `${rule} A dot is your own note that a cell is white.`,
  insideOneRoom: "Inside one room",
  twoAcrossBorder: "Two cells across a border",
  threeAcrossBorder: "Three cells across a border",
  acrossTwoBorders: "Across two borders",
  controls: [
    ["Shade or clear a cell", "Press it", "Space or Enter"],
    [
      "Dot a white cell",
      { touch: "Press it in Dot mode", mouse: "Right-click, or press it in Dot mode" },
      "D",
    ],
    ["Mark many cells", "Drag: the first cell decides the mark", "Shift+arrows, then a key"],
    ["Clear any mark", "Press it again in its mode", "Backspace or Delete"],
  ] as Lesson["controls"],
  tips: [
    "Start with the 0s, and with rooms whose number is large for their size.",
    "Dot the cells that you know are white. Dots are never required, but they make forbidden lines easy to see.",
    "After each black cell, look along its diagonals for a wall that is about to close.",
    "Rooms without a number matter too: their borders force black cells.",
    "You never need to guess. When you are stuck, follow each line of dots to its end.",
  ],
};
