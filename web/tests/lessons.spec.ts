import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { allCells } from "../src/game/cells";
import type { Kind } from "../src/game/kind";
import type { Puzzle } from "../src/game/rules";
import { kinds } from "../src/kinds";
import { apply, type HeyawakeBoard, markAt } from "../src/kinds/heyawake/rules";
import { loadLesson, type Picture } from "../src/kinds/lesson";
import { shikaku } from "../src/kinds/shikaku";
import { program } from "./support/server";

function solve(puzzle: Puzzle): { verdict: string; solution: unknown[] } {
  return JSON.parse(String(execFileSync(program("gridrace"), ["solve"], { input: JSON.stringify(puzzle) })));
}

/** Every solution of a shading puzzle that keeps the picture's marks, by brute force. */
function shadings(kind: Kind, { puzzle, board }: Picture): HeyawakeBoard[] {
  const judge = (rows: HeyawakeBoard) => kind.rules.judge(puzzle, rows);
  let boards = [board as HeyawakeBoard];
  for (const cell of allCells(puzzle).filter((cell) => markAt(board as HeyawakeBoard, cell) === "white")) {
    const shaded = boards.map((rows) => apply(rows, { op: "set", cells: [cell], to: "black" }));
    boards = [
      ...boards,
      ...shaded.filter((rows) => !judge(rows).violations.some(({ rule }) => rule === "touching")),
    ];
  }
  return boards.filter((rows) => judge(rows).solved);
}

for (const kind of kinds) {
  test(`the ${kind.name} lesson shows only what is true`, async () => {
    const { rules, starter, techniques } = await loadLesson(kind);
    const faults = ({ puzzle, board }: Picture) => kind.rules.judge(puzzle, board).violations;
    expect(solve(starter.puzzle).verdict).toBe("unique");
    for (const { puzzle, board } of [
      ...rules.flatMap((r) => [r.right, r.wrong]),
      ...techniques.flatMap((t) => [t.before, t.trial ?? t.before, t.after]),
    ]) {
      if (kind !== shikaku) expect((board as string[]).join("")).toHaveLength(puzzle.width * puzzle.height);
    }
    for (const { title, right, wrong } of rules) {
      expect(faults(right), title).toEqual([]);
      expect(faults(wrong), title).not.toEqual([]);
    }
    for (const { title, before, after } of techniques) {
      expect(after.board, title).not.toEqual(before.board);
      if (kind === shikaku) {
        expect(solve(after.puzzle), title).toMatchObject({
          verdict: "unique",
          solution: expect.arrayContaining(after.board as unknown[]),
        });
      } else {
        // A step is forced when it loses no solution.
        const count = shadings(kind, before).length;
        expect(count, title).toBeGreaterThan(0);
        expect(shadings(kind, after), title).toHaveLength(count);
      }
    }
  });
}
