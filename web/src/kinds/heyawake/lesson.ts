import type { Cell } from "../../game/cells";
import type { Kind } from "../../game/kind";
import type { Lesson, Picture } from "../lesson";
import { heyawake, heyawakeNikoli } from ".";
import type { HeyawakePuzzle } from "./layout";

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
        title: "Numbers count black cells",
        text: "A room with a number holds exactly that many. A room without one may hold any number.",
        right: picture(two, "..# ... #.."),
        wrong: picture(two, "..# ... #.#"),
      },
      {
        title: "Black cells never touch",
        text: "They may meet at a corner, but never share an edge.",
        right: picture(open, "#.. .#. ..."),
        wrong: picture(open, "... ##. ..."),
      },
      {
        title: "White cells stay connected",
        text: "You can walk from any white cell to any other, stepping through edges.",
        right: picture(open, "... .#. #.."),
        wrong: picture(open, "..# .#. #.."),
      },
      {
        title: nikoli ? "One border at most" : "Three whites, one room",
        text: `${kind.rule.text} A dot is your own note that a cell is white.`,
        right: picture(run, nikoli ? "oo#o ...." : "oo# ..."),
        wrong: picture(run, nikoli ? "oooo ...." : "ooo ..."),
      },
    ],
    contrast: {
      title: "Two rules, two puzzles",
      text: "Heyawake comes with two rules for lines of white cells. Nikoli’s is the one in books and on puzz.link. Three whites is stricter. The rule in force is always on screen during a race.",
      kinds: [heyawake, heyawakeNikoli],
      cases: [
        line("0000", "Inside one room"),
        line("01", "Two cells across a border"),
        line("001", "Three cells across a border"),
        line("0112", "Across two borders"),
      ],
    },
    starter: nikoli
      ? {
          puzzle: puzzleOf("00111 22333 22333 44455 44455", { 0: 0, 1: 2, 2: 1, 3: 2, 4: 1 }),
          text: "Press a cell to shade it. Start with the 2 at the top: two black cells fit its room in only one way.",
        }
      : {
          puzzle: puzzleOf("00001 22221 22223 22223 44444", { 0: 2, 1: 1, 2: 3, 3: 0, 4: 2 }),
          text: "Press a cell to shade it. Start with the 0: both its cells are white, so the cells above and below them must be black.",
        },
    controls: [
      ["Shade or clear a cell", "Press it", "Space or Enter"],
      ["Dot a white cell", "Right-click, or press it in Dot mode", "D"],
      ["Mark many cells", "Drag: the first cell decides the mark", "Shift+arrows, then a key"],
      ["Clear any mark", "Press it again in its mode", "Backspace or Delete"],
    ],
    techniques: [
      {
        title: "Neighbours",
        level: "easy",
        text: "The cells beside a black cell are white.",
        before: picture(open, "... .#. ..."),
        after: picture(open, ".o. o#o .o."),
      },
      {
        title: "Count",
        level: "easy",
        text: "A room that has its number is white elsewhere. One that needs all its open cells gets them.",
        before: picture(strip(1), "..# ...", [0, 0], [0, 1]),
        after: picture(strip(1), "oo# ..."),
      },
      {
        title: "The last cell of a line",
        level: "easy",
        text: "One more white would make a forbidden line, so the marked cell is black.",
        before: nikoli ? picture(run, "ooo. ....", [0, 3]) : picture(run, "oo. ...", [0, 2]),
        after: picture(run, nikoli ? "ooo# ...." : "oo# ..."),
      },
      {
        title: "Stock rooms",
        level: "easy",
        text: "Some rooms have one answer. A 2 in a line of three takes both ends, and a 5 in a 3×3 takes the corners and the centre.",
        before: picture(strip(2), "... ..."),
        after: picture(strip(2), "#o# ..."),
      },
      {
        title: "A 2 in the corner",
        level: "easy",
        text: "In a corner 2×2, the other diagonal would wall in the corner cell.",
        before: picture(corner, ".... .... .... ...."),
        after: picture(corner, "#o.. o#.. .... ...."),
      },
      {
        title: "Way out",
        level: "easy",
        text: "A white cell with one open neighbour left needs that neighbour to be white.",
        before: picture(open, "o#. ... ...", [1, 0]),
        after: picture(open, "o#. o.. ..."),
      },
      {
        title: "Cut",
        level: "medium",
        text: "Shading the marked cell would finish a diagonal wall from edge to edge, so it is white.",
        before: picture(wide, ".#... ..... ...#.", [1, 2]),
        after: picture(wide, ".#... ..o.. ...#."),
      },
      {
        title: "Patterns",
        level: "medium",
        text: "List the ways left to fill a room. This 2 has two, and both shade the marked cell.",
        before: picture(long, "..o. ....", [0, 3]),
        after: picture(long, "..o# ...."),
      },
      {
        title: "Contradiction",
        level: "hard",
        text: "Suppose the marked cell is black. Then the 1 takes its right cell, and the corner is walled in. So it is white.",
        before: picture(nook, "... ... ..."),
        trial: picture(nook, "o#. #.. ...", [1, 0]),
        after: picture(nook, "... o.. ..."),
      },
    ],
    tips: [
      "Start with the 0s, and with rooms whose number is large for their size.",
      "Dot the cells that you know are white. Dots are never required, but they make forbidden lines easy to see.",
      "After each black cell, look along its diagonals for a wall that is about to close.",
      "Rooms without a number matter too: their borders force black cells.",
      "You never need to guess. When you are stuck, follow each line of dots to its end.",
    ],
  };
}
