import type { VNode } from "preact";
import { box, CELL, centre } from "../../board/geometry";
import { Sheet } from "../../board/Sheet";
import type { Rect } from "../../game/cells";
import type { Scene } from "../../game/kind";
import { memoize } from "../../game/memoize";
import type { Stroke } from "../../game/stroke";
import { edgeMoves, marksEdges } from "./edge-gestures";
import { type Edge, edgesOf, isMarked } from "./edges";
import { bounds, erases } from "./gestures";
import { faultsOf, indexOfBounds, type ShikakuBoard, type ShikakuPuzzle } from "./rules";

const numbers = memoize((puzzle: ShikakuPuzzle) => (
  <g>
    {puzzle.clues.map(([row, col, area]) => (
      <text key={`${row},${col}`} class="number" {...centre([row, col])} dy="0.35em">
        {area < 0 ? "?" : area}
      </text>
    ))}
  </g>
));

/** For a rectangle, its element under each look. Preact skips an element that it has already seen. */
const pieces = memoize((rect: Rect) => {
  const looks: Record<string, VNode> = {};
  return (look: string) => {
    looks[look] ??= <rect key={rect.join()} class={look} {...box(rect, 2.75)} rx="4" />;
    return looks[look];
  };
});

export function draw({ puzzle, board, base = board }: Omit<Scene<ShikakuPuzzle, ShikakuBoard>, "judgement">) {
  const faults = faultsOf(puzzle, board);
  const look = (rect: Rect, i: number) => {
    const wrong = faults[i]?.length;
    const tried = base !== board && indexOfBounds(base, rect) < 0;
    return `piece${wrong ? " wrong" : ""}${tried ? " tried" : ""}`;
  };
  const edges = [...(board.edges?.values() ?? [])];
  const keptEdges = edges.filter((edge) => isMarked(base.edges, edge));
  const triedEdges = edges.filter((edge) => !isMarked(base.edges, edge));
  return (
    <>
      {board.map((rect, i) => pieces(rect)(look(rect, i)))}
      {keptEdges.length > 0 && <path class="edge-marks" d={edgesPath(keptEdges)} />}
      {triedEdges.length > 0 && <path class="edge-marks tried" d={edgesPath(triedEdges)} />}
      {numbers(puzzle)}
    </>
  );
}

/** Each mark stops short of its corners, unlike the side of a rectangle. */
function edgesPath(edges: Edge[]): string {
  const gap = 4;
  const length = CELL - 2 * gap;
  const line = ([row, col, side]: Edge) =>
    side === "right"
      ? `M${(col + 1) * CELL} ${row * CELL + gap}v${length}`
      : `M${col * CELL + gap} ${(row + 1) * CELL}h${length}`;
  return edges.map(line).join("");
}

function drawEdgeStroke(puzzle: ShikakuPuzzle, board: ShikakuBoard, stroke: Stroke) {
  const [move] = edgeMoves(puzzle, board.edges, stroke);
  if (!move) return null;
  const path = edgesPath(edgesOf(move));
  return (
    <>
      <path class="edge-stroke" d={path} />
      <path class={move.to === "line" ? "edge-marks" : "edge-marks erasing"} d={path} />
    </>
  );
}

export function drawStroke(puzzle: ShikakuPuzzle, board: ShikakuBoard, stroke: Stroke) {
  if (marksEdges(stroke)) return drawEdgeStroke(puzzle, board, stroke);
  if (erases(stroke)) return null;
  const rect = bounds(stroke);
  const [x, y] = badgePlace(puzzle, stroke);
  return (
    <>
      <rect
        class={indexOfBounds(board, rect) < 0 ? "outline" : "outline erasing"}
        {...box(rect, 2.75)}
        rx="4"
      />
      <g class="badge" transform={`translate(${x * CELL} ${y * CELL})`}>
        <rect x="-16" y="-10" width="32" height="20" rx="10" />
        <text dy="0.35em">{rect[2] * rect[3]}</text>
      </g>
    </>
  );
}

/** On the outline's top edge, clear of its numbers. A finger there pushes it up, or aside in the top row. */
function badgePlace(puzzle: ShikakuPuzzle, stroke: Stroke): [x: number, y: number] {
  const [row, col, , width] = bounds(stroke);
  const [fingerRow, fingerCol] = stroke.to;
  if (stroke.device !== "touch" || fingerRow !== row) return [col + width / 2, row];
  if (row > 0) return [col + width / 2, row - 1];
  return [fingerCol + (fingerCol < puzzle.width / 2 ? 2 : -1), 0];
}

export function picture() {
  const puzzle: ShikakuPuzzle = {
    kind: "shikaku",
    width: 3,
    height: 2,
    clues: [
      [0, 0, 2],
      [1, 2, 4],
    ],
  };
  return (
    <Sheet size={puzzle}>
      {draw({
        puzzle,
        board: [
          [0, 0, 2, 1],
          [0, 1, 2, 2],
        ],
      })}
    </Sheet>
  );
}
