import { deepStrictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "@playwright/test";
import { applyMove, newPlay } from "../src/game/play";
import type { Judgement, Move, Puzzle } from "../src/game/rules";
import { kindNamed, kinds } from "../src/kinds";
import { type EdgesMove, edgesOf } from "../src/kinds/shikaku/edges";
import type { ShikakuBoard } from "../src/kinds/shikaku/rules";
import { program } from "./support/server";

interface Sequence {
  puzzle: Puzzle;
  steps: (Judgement & {
    move: Move;
    board: unknown;
    base: unknown;
    blank: boolean;
    edgeMarks: EdgesMove[];
  })[];
}

/** A board as the wire has it: its rows or rectangles, without edge marks. */
const onWire = (board: unknown) => (board ? [...(board as unknown[])] : null);

test("the client's rules agree with the Go engine on every move of thousands of sequences", async () => {
  test.slow();
  const engine = spawn(program("sequences"), { stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(engine, "exit");
  const broken = new Set<string>();
  const solved = new Set<string>();
  const effective = new Set<string>();
  let count = 0;
  try {
    for await (const line of createInterface(engine.stdout)) {
      const { puzzle, steps } = JSON.parse(line) as Sequence;
      const rules = kindNamed(puzzle.kind)?.rules;
      if (!rules) throw new Error(`The client lacks the kind ${puzzle.kind}.`);
      count++;
      let play = newPlay(rules, puzzle);
      for (const [i, { move, edgeMarks, ...theirs }] of steps.entries()) {
        const before = play;
        play = applyMove(play, move);
        if (play !== before)
          effective.add(before.base && move.op === "undo" && !play.base ? "undo of begin" : move.op);
        const where = `sequence ${count}, move ${i + 1}`;
        deepStrictEqual(
          {
            where,
            board: onWire(play.board),
            base: onWire(play.base),
            blank: rules.blank(play.board),
            edges: new Set((play.board as ShikakuBoard).edges?.values()),
            ...rules.judge(puzzle, play.board),
          },
          { where, edges: new Set(edgeMarks.flatMap(edgesOf)), ...theirs },
        );
        for (const { rule } of theirs.violations) broken.add(rule);
        if (theirs.solved) solved.add(puzzle.kind);
      }
    }
    expect(await exit).toEqual([0, null]);
  } finally {
    engine.kill();
  }
  expect(count).toBeGreaterThan(2000);
  expect([...effective].sort().join()).toBe(
    "begin,discard,draw,edges,erase,keep,redo,reset,set,undo,undo of begin",
  );
  expect(solved).toEqual(new Set(kinds.map((kind) => kind.name)));
  expect(broken).toEqual(
    new Set(["overlap", "no-number", "many-numbers", "wrong-area", "touching", "too-many", "cut-off", "run"]),
  );
});
