import { type Cell, inRowOrder, sameCell } from "../../game/cells";
import type { Stroke } from "../../game/stroke";
import { apply, type HeyawakeBoard, type HeyawakeMove, type Mark, markAt } from "./rules";

const nextInCycle: Record<Mark, Mark> = { white: "black", black: "dot", dot: "white" };

function dotting({ secondary, tool }: Stroke): boolean {
  return secondary || tool === "dot";
}

function action(first: Mark, stroke: Stroke): Mark {
  if (stroke.tool === "clear") return "white";
  const mark = dotting(stroke) ? "dot" : "black";
  if (stroke.cycle && mark === "black") return nextInCycle[first];
  return first === mark ? "white" : mark;
}

/** Whether a black cell had a dot when it was shaded. A board keeps one mark a cell, so its history tells. */
function coversDot(cell: Cell, earlier: Iterable<HeyawakeBoard>): boolean {
  for (const board of earlier) {
    const mark = markAt(board, cell);
    if (mark !== "black") return mark === "dot";
  }
  return false;
}

/**
 * A stroke's first cell fixes its action: it clears the tool's mark if that cell has it, and otherwise
 * paints it. Dragged dots spare black cells. Dragged black keeps to the first cell's checkerboard colour,
 * since black cells never touch. Clearing black brings back a dot that it covered, so a slip costs nothing.
 */
export function moves(
  board: HeyawakeBoard,
  stroke: Stroke,
  earlier: Iterable<HeyawakeBoard>,
): HeyawakeMove[] {
  const { from, path, tool } = stroke;
  const first = markAt(board, from);
  const to = action(first, stroke);
  const meant = path.length === 1 || !dotting(stroke); // a press or the tap cycle dots even a black cell
  const takes = (cell: Cell) => {
    if (to === "white") return tool === "clear" || markAt(board, cell) === first;
    if (to === "dot") return markAt(board, cell) !== "black" || (meant && sameCell(cell, from));
    return (cell[0] + cell[1] + from[0] + from[1]) % 2 === 0;
  };
  // Sorted and without repeats, which is how the server stores it and sends it back.
  const cells = [...new Map(path.filter(takes).map((cell) => [cell.join(), cell])).values()].sort(inRowOrder);
  const regainsDot = (cell: Cell) =>
    to === "white" && markAt(board, cell) === "black" && coversDot(cell, earlier);
  const made: HeyawakeMove[] = [
    { op: "set", cells: cells.filter((cell) => !regainsDot(cell)), to },
    { op: "set", cells: cells.filter(regainsDot), to: "dot" },
  ];
  return made.filter((move) => move.cells.length > 0);
}

export function preview(
  board: HeyawakeBoard,
  stroke: Stroke,
  earlier: Iterable<HeyawakeBoard>,
): HeyawakeBoard {
  return moves(board, stroke, earlier).reduce(apply, board);
}
