import type { Cell, Rect } from "../../game/cells";
import type { Lesson, Picture } from "../lesson";
import type { ShikakuPuzzle } from "./rules";

/** Reads rows such as "1.3. 4..4". */
function puzzleOf(text: string): ShikakuPuzzle {
  const rows = text.split(" ");
  const clues = rows.flatMap((line, row) =>
    [...line].flatMap((letter, col): ShikakuPuzzle["clues"] =>
      letter === "." ? [] : [[row, col, Number(letter)]],
    ),
  );
  return { kind: "shikaku", width: rows[0]?.length ?? 0, height: rows.length, clues };
}

/** Rectangles are four digits each: row, column, height and width. */
function picture(rows: string, rects = "", ...marked: Cell[]): Picture {
  const board = (rects.match(/\d{4}/g) ?? []).map((digits) => [...digits].map(Number) as Rect);
  return { puzzle: puzzleOf(rows), board, marked };
}

const small = ".2. ..4 3..";
const solved = "0031 0112 1122";
const edges = "1.3. 4..4 ....";
const corner = ".... ..6. ...4 2.4.";
const strip = ".3.. 2.21";

const lesson: Lesson = {
  rules: [
    {
      title: "One number each",
      text: "Every rectangle holds exactly one number: never two, and never none. Squares count as rectangles.",
      right: picture(small, "1122"),
      wrong: picture(small, "0122"),
    },
    {
      title: "The number is the area",
      text: "A 4 needs four cells, as a square or as a line. It may sit anywhere inside them.",
      right: picture(small, "1122"),
      wrong: picture(small, "0231"),
    },
    {
      title: "No gaps, no overlaps",
      text: "The puzzle is solved when every cell lies in exactly one rectangle.",
      right: picture(small, solved),
      wrong: picture(small, "0031 0121 1122"),
    },
  ],
  starter: {
    puzzle: puzzleOf("4..3. ..6.. ..... 3.4.. .3..2"),
    text: "Drag from one corner of a rectangle to the opposite one. Start with the 4 at the top left: only one shape fits it.",
  },
  controls: [
    ["Draw a rectangle", "Drag from corner to corner", "Shift+arrows, then Space, Enter, D or 1"],
    ["Draw one cell", "Press it", "Space, Enter, D or 1"],
    ["Erase", "Draw it again, right-drag, or press it in Erase mode", "Backspace, Delete, X, E or 0"],
    ["Drop a selection", "", "Esc"],
  ],
  techniques: [
    {
      title: "Forced one",
      level: "easy",
      text: "A 1 covers its own cell and nothing else.",
      before: picture(edges, "", [0, 0]),
      after: picture(edges, "0011"),
    },
    {
      title: "Corner and edge squeeze",
      level: "easy",
      text: "An edge takes shapes away. This 4 has no room to stand upright, and numbers block its row and the square above.",
      before: picture(edges, "0011", [1, 0]),
      after: picture(edges, "0011 1022"),
    },
    {
      title: "Only rectangle",
      level: "easy",
      text: "Each rectangle you place blocks others. The 3 can no longer go down, so it goes across.",
      before: picture(edges, "0011 1022 1222", [0, 2]),
      after: picture(edges, "0011 1022 1222 0113"),
    },
    {
      title: "Only reach",
      level: "medium",
      text: "Ask who can cover an empty cell. Only the 6 reaches this corner, and it does so in one way.",
      before: picture(corner, "", [0, 0]),
      after: picture(corner, "0023"),
    },
    {
      title: "Reserved cells",
      level: "hard",
      text: "Wherever the 3 goes, it covers the marked cell. So the 2 below cannot go up, and must go left.",
      before: picture(strip, "", [0, 2]),
      after: picture(strip, "1112"),
    },
    {
      title: "Contradiction",
      level: "hard",
      text: "Try a shape in your head. If the 2 goes left or down, nothing can cover the marked corner. So it goes right.",
      before: picture(small),
      trial: picture(small, "0012", [0, 2]),
      after: picture(small, "0112"),
    },
  ],
  tips: [
    "Start with the big numbers. They have the fewest places to fit.",
    "A 2, 3, 5 or 7 is always a straight line.",
    "Work inwards from the corners and edges.",
    "Look next to what you have just placed: one forced rectangle often forces the next.",
    "You never need to guess. When the numbers give nothing, study the empty cells.",
  ],
};

export function lessonFor(): Lesson {
  return lesson;
}
