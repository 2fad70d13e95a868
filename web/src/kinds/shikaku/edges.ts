import { type Cell, inRowOrder } from "../../game/cells";

/** The line between a cell and its neighbour. A cell's other two sides belong to its other neighbours. */
export type Edge = [row: number, col: number, side: "right" | "below"];

/** A player's notes that a line lies between two cells, by `edgeKey`. No rule looks at them. */
export type EdgeMarks = ReadonlyMap<string, Edge>;

export interface EdgesMove {
  op: "edges";
  right: Cell[];
  below: Cell[];
  to: "line" | "none";
}

const edgeKey = (edge: Edge) => edge.join();

export function isMarked(marks: EdgeMarks | undefined, edge: Edge): boolean {
  return marks?.has(edgeKey(edge)) ?? false;
}

/** The move is sorted and without repeats, which is how the server stores it and sends it back. */
export function edgesMove(edges: Edge[], to: EdgesMove["to"]): EdgesMove {
  const distinct = [...new Map(edges.map((edge) => [edgeKey(edge), edge])).values()];
  const cellsOn = (side: Edge[2]) =>
    distinct
      .filter((edge) => edge[2] === side)
      .map(([row, col]): Cell => [row, col])
      .sort(inRowOrder);
  return { op: "edges", right: cellsOn("right"), below: cellsOn("below"), to };
}

export function edgesOf({ right, below }: EdgesMove): Edge[] {
  return [...right.map((cell): Edge => [...cell, "right"]), ...below.map((cell): Edge => [...cell, "below"])];
}

/** Returns the very same marks when the move changes nothing. */
export function markEdges(marks: EdgeMarks | undefined, move: EdgesMove): EdgeMarks | undefined {
  const next = new Map(marks);
  for (const edge of edgesOf(move)) {
    if (move.to === "line") next.set(edgeKey(edge), edge);
    else next.delete(edgeKey(edge));
  }
  return next.size === (marks?.size ?? 0) ? marks : next;
}

export const sides = ["above", "right", "below", "left"] as const;
export type Side = (typeof sides)[number];

export function edgeBeside([row, col]: Cell, side: Side): Edge {
  if (side === "above") return [row - 1, col, "below"];
  if (side === "left") return [row, col - 1, "right"];
  return [row, col, side];
}
