import { type Rect, type Size, spanning } from "../../game/cells";
import type { Stroke } from "../../game/stroke";
import { edgeMoves, marksEdges } from "./edge-gestures";
import { rules, type ShikakuBoard, type ShikakuMove, topmostAt } from "./rules";

/** In Erase mode a press erases, but a mouse's left-drag still draws: it has a button for erasing. */
export function erases({ secondary, tool, device, path }: Stroke): boolean {
  return secondary || (tool === "erase" && (device !== "mouse" || path.length === 1));
}

export function bounds({ from, to }: Stroke): Rect {
  return spanning(from, to);
}

export function moves(board: ShikakuBoard, stroke: Stroke, _earlier: unknown, size: Size): ShikakuMove[] {
  if (marksEdges(stroke)) return edgeMoves(size, board.edges, stroke);
  return erases(stroke) ? eraseMoves(board, stroke) : [{ op: "draw", rect: bounds(stroke) }];
}

/** An erasing stroke takes each rectangle that was on top where it passed, and none from beneath those. */
function eraseMoves(board: ShikakuBoard, stroke: Stroke): ShikakuMove[] {
  const hits = new Map(stroke.path.map((cell) => [topmostAt(board, cell), cell]));
  hits.delete(-1);
  return [...hits.values()].map((cell) => ({ op: "erase", cell }));
}

export function preview(board: ShikakuBoard, stroke: Stroke): ShikakuBoard {
  return erases(stroke) && !marksEdges(stroke) ? eraseMoves(board, stroke).reduce(rules.apply, board) : board;
}
