import type { Cell } from "../../game/cells";
import type { Kind } from "../../game/kind";
import type { Lesson, Picture } from "../lesson";
import { heyawake, heyawakeNikoli } from ".";
import type { HeyawakePuzzle } from "./layout";
import { t } from "./lesson-sentences";

export function lessonFor(kind: Kind): Lesson {
  /** Rooms are rows of digits, such as "001 001", and clues go by room. */
  const puzzleOf = (text: string, clues: HeyawakePuzzle["clues"] = {}): HeyawakePuzzle => {
    const rooms = text.split(" ").map((row) => [...row].map(Number));
    return { kind: kind.name, width: rooms[0]?.length ?? 0, height: rooms.length, rooms, clues };
  };
  const picture = (puzzle: HeyawakePuzzle, rows: string, ...marked: Cell[]): Picture => ({
    puzzle,
    board: rows.split(" "),
    marked,
  });
  const line = (rooms: string, text: string) => ({
    ...picture(puzzleOf(rooms), "o".repeat(rooms.length)),
    text,
  });

  const nikoli = kind.name === heyawakeNikoli.name;
  const open = puzzleOf("000 000 000");
  const wide = puzzleOf("00000 00000 00000");
  const two = puzzleOf("000 000 000", { 0: 2 });
  const strip = (clue: number) => puzzleOf("000 111", { 0: clue });
  const long = puzzleOf("0000 1111", { 0: 2 });
  const corner = puzzleOf("0011 0011 1111 1111", { 0: 2 });
  const nook = puzzleOf("001 111 111", { 0: 1 });
  const run = puzzleOf(nikoli ? "0112 0112" : "001 001");

  return {
    rules: [
      {
        ...t.numbers,
        right: picture(two, "..# ... #.."),
        wrong: picture(two, "..# ... #.#"),
      },
      {
        ...t.neverTouch,
        right: picture(open, "#.. .#. ..."),
        wrong: picture(open, "... ##. ..."),
      },
      {
        ...t.connected,
        right: picture(open, "... .#. #.."),
        wrong: picture(open, "..# .#. #.."),
      },
      {
        title: nikoli ? t.nikoliRuleTitle : t.threeWhitesRuleTitle,
        text: t.ruleAndDots(kind.rule.text),
        right: picture(run, nikoli ? "oo#o ...." : "oo# ..."),
        wrong: picture(run, nikoli ? "oooo ...." : "ooo ..."),
      },
    ],
    contrast: {
      ...t.contrast,
      kinds: [heyawake, heyawakeNikoli],
      cases: [
        line("0000", t.insideOneRoom),
        line("01", t.twoAcrossBorder),
        line("001", t.threeAcrossBorder),
        line("0112", t.acrossTwoBorders),
      ],
    },
    starter: nikoli
      ? {
          puzzle: puzzleOf("00111 22333 22333 44455 44455", { 0: 0, 1: 2, 2: 1, 3: 2, 4: 1 }),
          text: t.nikoliStarter,
        }
      : {
          puzzle: puzzleOf("00001 22221 22223 22223 44444", { 0: 2, 1: 1, 2: 3, 3: 0, 4: 2 }),
          text: t.threeWhitesStarter,
        },
    controls: t.controls,
    techniques: [
      {
        ...t.neighbours,
        level: "easy",
        before: picture(open, "... .#. ..."),
        after: picture(open, ".o. o#o .o."),
      },
      {
        ...t.count,
        level: "easy",
        before: picture(strip(1), "..# ...", [0, 0], [0, 1]),
        after: picture(strip(1), "oo# ..."),
      },
      {
        ...t.lastCell,
        level: "easy",
        before: nikoli ? picture(run, "ooo. ....", [0, 3]) : picture(run, "oo. ...", [0, 2]),
        after: picture(run, nikoli ? "ooo# ...." : "oo# ..."),
      },
      {
        ...t.stockRooms,
        level: "easy",
        before: picture(strip(2), "... ..."),
        after: picture(strip(2), "#o# ..."),
      },
      {
        ...t.cornerTwo,
        level: "easy",
        before: picture(corner, ".... .... .... ...."),
        after: picture(corner, "#o.. o#.. .... ...."),
      },
      {
        ...t.wayOut,
        level: "easy",
        before: picture(open, "o#. ... ...", [1, 0]),
        after: picture(open, "o#. o.. ..."),
      },
      {
        ...t.cut,
        level: "medium",
        before: picture(wide, ".#... ..... ...#.", [1, 2]),
        after: picture(wide, ".#... ..o.. ...#."),
      },
      {
        ...t.patterns,
        level: "medium",
        before: picture(long, "..o. ....", [0, 3]),
        after: picture(long, "..o# ...."),
      },
      {
        ...t.contradiction,
        level: "hard",
        before: picture(nook, "... ... ..."),
        trial: picture(nook, "o#. #.. ...", [1, 0]),
        after: picture(nook, "... o.. ..."),
      },
    ],
    tips: t.tips,
  };
}
