import { expect, test } from "@playwright/test";
import { keyStroke } from "../src/game/cursor";
import { applyMove, earlierBoards, newPlay } from "../src/game/play";
import { beginStroke, type Spot, type Stroke } from "../src/game/stroke";
import { heyawake } from "../src/kinds/heyawake";
import type { HeyawakeBoard } from "../src/kinds/heyawake/rules";
import { shikaku } from "../src/kinds/shikaku";
import { edgesOf } from "../src/kinds/shikaku/edges";
import type { ShikakuBoard } from "../src/kinds/shikaku/rules";
import { strips } from "./support/puzzles";

const puzzle = strips(5, 5);
const finger = { device: "touch", secondary: false } as const;

/** A finger's stroke through spots such as "0.5,1 2,1". */
function along(spots: string): Stroke {
  const trail = spots.split(" ").map((spot) => spot.split(",").map(Number)) as [Spot, ...Spot[]];
  return beginStroke([0, 0], { ...finger, tool: "edges", trail });
}

function made(stroke: Stroke, board: ShikakuBoard = []): string {
  const [move] = shikaku.moves(board, stroke, [], puzzle);
  return move?.op === "edges" ? `${move.to} ${edgesOf(move).join(" ")}` : "nothing";
}

test("a tap takes the nearest edge, and a drag the lines that it follows", () => {
  const cases: [why: string, spots: string, edges: string][] = [
    ["a tap left of a line", "1.5,1.8", "line 1,1,right"],
    ["a tap under a line", "2.2,1.5", "line 1,1,below"],
    ["a tap that slips", "1.45,2.1 1.6,2.15", "line 1,1,right"],
    ["a tap on the frame", "0.1,1.5", "nothing"],
    ["a tap on the far corner", "5,5", "nothing"],
    ["a fast drag", "0,2 3,2", "line 0,1,right 1,1,right 2,1,right"],
    ["a drag that wobbles", "0,2 0.8,2.4 1.1,2.6 1.6,1.6 2,1.4 2.9,2", "line 0,1,right 1,1,right 2,1,right"],
    ["a drag round a corner", "0,2 1,2 1,0", "line 0,1,right 0,0,below 0,1,below"],
    ["a drag from the middle of an edge", "0.6,2 2,2", "line 0,1,right 1,1,right"],
    ["a drag that goes back", "0,2 3,2 1,2", "line 0,1,right"],
    ["a drag that goes all the way back", "0,2 3,2 0,2.1", "nothing"],
    ["a drag along the frame and in", "0,0 0,1 1,1", "line 0,0,right"],
  ];
  for (const [why, spots, edges] of cases) expect(made(along(spots)), why).toBe(edges);
});

test("a stroke clears its edges only if all are marked, or by the right button", () => {
  const board = shikaku.rules.apply([], { op: "edges", right: [[0, 1]], below: [], to: "line" });
  expect(made(along("0.5,2"), board)).toBe("none 0,1,right");
  expect(made(along("0,2 2,2"), board)).toBe("line 0,1,right 1,1,right");
  expect(made({ ...along("0,2 2,2"), secondary: true }, board)).toBe("none 0,1,right 1,1,right");
});

test("keys mark one side of the selection, or its outline without the frame", () => {
  const selection = (tool: string) => made(keyStroke({ anchor: [0, 1], at: [1, 1] }, tool));
  expect(selection("edges-left")).toBe("line 0,0,right 1,0,right");
  expect(selection("edges-above")).toBe("nothing");
  expect(selection("edges")).toBe("line 0,0,right 0,1,right 1,0,right 1,1,right 1,1,below");
});

test("clearing a black cell brings back no dot from a discarded trial", () => {
  const set = (to: string) => ({ op: "set", cells: [[0, 0]], to });
  const clearedTo = (...moves: { op: string }[]) => {
    const { puzzle } = heyawake.sample;
    const play = moves.reduce((now, move) => applyMove(now, move), newPlay(heyawake.rules, puzzle));
    const earlier = earlierBoards(play) as Iterable<HeyawakeBoard>;
    const press = beginStroke([0, 0], { ...finger, tool: "shade" });
    return heyawake.moves(play.board as HeyawakeBoard, press, earlier, puzzle)[0]?.to;
  };
  expect(clearedTo(set("black"), { op: "begin" }, set("dot"), { op: "discard" })).toBe("white");
  expect(clearedTo(set("dot"), set("black"), { op: "begin" }, set("white"), { op: "discard" })).toBe("dot");
  expect(clearedTo({ op: "begin" }, set("dot"), set("black"), { op: "keep" })).toBe("dot");
});
