import type { Cell, Rect } from "../../game/cells";
import type { Lesson, Picture } from "../lesson";
import { t } from "./lesson-sentences";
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
      ...t.oneNumberEach,
      right: picture(small, "1122"),
      wrong: picture(small, "0122"),
    },
    {
      ...t.area,
      right: picture(small, "1122"),
      wrong: picture(small, "0231"),
    },
    {
      ...t.noGaps,
      right: picture(small, solved),
      wrong: picture(small, "0031 0121 1122"),
    },
  ],
  starter: {
    puzzle: puzzleOf("4..3. ..6.. ..... 3.4.. .3..2"),
    text: t.starter,
  },
  controls: t.controls,
  techniques: [
    {
      ...t.forcedOne,
      level: "easy",
      before: picture(edges, "", [0, 0]),
      after: picture(edges, "0011"),
    },
    {
      ...t.squeeze,
      level: "easy",
      before: picture(edges, "0011", [1, 0]),
      after: picture(edges, "0011 1022"),
    },
    {
      ...t.onlyRectangle,
      level: "easy",
      before: picture(edges, "0011 1022 1222", [0, 2]),
      after: picture(edges, "0011 1022 1222 0113"),
    },
    {
      ...t.onlyReach,
      level: "medium",
      before: picture(corner, "", [0, 0]),
      after: picture(corner, "0023"),
    },
    {
      ...t.reservedCells,
      level: "hard",
      before: picture(strip, "", [0, 2]),
      after: picture(strip, "1112"),
    },
    {
      ...t.contradiction,
      level: "hard",
      before: picture(small),
      trial: picture(small, "0012", [0, 2]),
      after: picture(small, "0112"),
    },
  ],
  tips: t.tips,
};

export function lessonFor(): Lesson {
  return lesson;
}
