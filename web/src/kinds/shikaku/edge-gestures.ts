import { type Cell, cellsOf, contains, type Size, sameCell, spanning } from "../../game/cells";
import type { Spot, Stroke } from "../../game/stroke";
import { type Edge, type EdgeMarks, type EdgesMove, edgeBeside, edgesMove, isMarked, sides } from "./edges";

/** Where grid lines cross, named as the cell whose top left corner it is. */
type Corner = Cell;

// How far from a corner, in cells, a drag must go to reach the next. Turning takes more than going
// straight on, so that a finger which wobbles along a line marks no side branches.
const straightReach = 0.5;
const turningReach = 0.7;
/** A drag that begins this far inside an edge takes that edge too. */
const startingDepth = 0.3;

/** The tool is "edges", or "edges-" and a side for the keys that mark one side of the selection. */
export function marksEdges({ tool }: Stroke): boolean {
  return tool.startsWith("edges");
}

/** A stroke clears its edges if all are marked or it is made with the right button, and otherwise marks them. */
export function edgeMoves(size: Size, marks: EdgeMarks | undefined, stroke: Stroke): EdgesMove[] {
  const touched = stroke.trail ? edgesAlong(stroke.trail) : edgesAround(stroke);
  const edges = touched.filter((edge) => betweenCells(size, edge));
  const clears = stroke.secondary || edges.every((edge) => isMarked(marks, edge));
  return edges.length > 0 ? [edgesMove(edges, clears ? "none" : "line")] : [];
}

function betweenCells({ width, height }: Size, [row, col, side]: Edge): boolean {
  return contains(side === "right" ? [0, 0, height, width - 1] : [0, 0, height - 1, width], [row, col]);
}

/** The outline of the keyboard's selection, or one side of it. */
function edgesAround({ from, to, tool }: Stroke): Edge[] {
  const [row, col, height, width] = spanning(from, to);
  const cellsAt = {
    above: cellsOf([row, col, 1, width]),
    right: cellsOf([row, col + width - 1, height, 1]),
    below: cellsOf([row + height - 1, col, 1, width]),
    left: cellsOf([row, col, height, 1]),
  };
  return sides
    .filter((side) => tool === "edges" || tool === `edges-${side}`)
    .flatMap((side) => cellsAt[side].map((cell) => edgeBeside(cell, side)));
}

/** The edges that a pointer has followed or, until it has followed one, the edge that it is nearest to. */
function edgesAlong(trail: [Spot, ...Spot[]]): Edge[] {
  const [start] = trail;
  const first: Corner = [Math.round(start[0]), Math.round(start[1])];
  const corners = [first];
  let dragged = false;
  for (const spot of trail) {
    for (let next = nextCorner(corners, spot); next; next = nextCorner(corners, spot)) {
      dragged = true;
      const previous = corners.at(-2);
      // Going back takes an edge off again.
      if (previous && sameCell(previous, next)) corners.pop();
      else corners.push(next);
    }
  }
  if (!dragged) return [nearestEdge(trail.at(-1) ?? start)];
  const second = corners[1];
  if (second) {
    const [down, across] = [second[0] - first[0], second[1] - first[1]];
    const depthBehind = (first[0] - start[0]) * down + (first[1] - start[1]) * across;
    if (depthBehind > startingDepth) corners.unshift([first[0] - down, first[1] - across]);
  }
  return corners.slice(1).map((corner, i) => edgeBetween(corners[i] ?? corner, corner));
}

/** The neighbour of the last corner that a spot has reached, if any. */
function nextCorner(corners: Corner[], spot: Spot): Corner | undefined {
  const [row, col] = corners.at(-1) ?? spot;
  const [down, across] = [spot[0] - row, spot[1] - col];
  const vertical = Math.abs(down) > Math.abs(across);
  const step: Cell = vertical ? [Math.sign(down), 0] : [0, Math.sign(across)];
  const previous = corners.at(-2);
  const straight = previous && sameCell(previous, [row - step[0], col - step[1]]);
  const reached = Math.abs(vertical ? down : across) > (straight ? straightReach : turningReach);
  return reached ? [row + step[0], col + step[1]] : undefined;
}

function edgeBetween(a: Corner, b: Corner): Edge {
  const [row, col] = spanning(a, b);
  return edgeBeside([row, col], a[0] === b[0] ? "above" : "left");
}

function nearestEdge([row, col]: Spot): Edge {
  const offLine = (place: number) => Math.abs(place - Math.round(place));
  return offLine(row) < offLine(col)
    ? edgeBeside([Math.round(row), Math.floor(col)], "above")
    : edgeBeside([Math.floor(row), Math.round(col)], "left");
}
