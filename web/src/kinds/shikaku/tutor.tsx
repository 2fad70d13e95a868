import { box, centre } from "../../board/geometry";
import type { Cell, Rect } from "../../game/cells";
import type { Tutor } from "../../game/hint";
import type { Step } from "../../wire";
import { wordStep } from "./word-step";

const taken = (rect: Rect) => <rect class="taken" {...box(rect, 6)} rx="4" />;

/** A rectangle with a stroke through it. */
function ruledOut(rect: Rect) {
  const { x, y, width, height } = box(rect, 8);
  return <path class="ruled-out" d={`M${x} ${y}h${width}v${height}h${-width}zl${width} ${height}`} />;
}

/** A cell, with a line that stops short of the number that must cover it. */
function reached(clue: Cell, cell: Cell) {
  const [from, to] = [centre(cell), centre(clue)];
  const share = 1 - 13 / Math.hypot(to.x - from.x, to.y - from.y);
  return (
    <>
      <rect class="claimed" {...box([...cell, 1, 1], 9)} rx="4" />
      <path d={`M${from.x} ${from.y}l${(to.x - from.x) * share} ${(to.y - from.y) * share}`} />
    </>
  );
}

function draw({ technique, args }: Step) {
  const { rect, clue, cell } = args as { rect: Rect; clue: Cell; cell: Cell };
  switch (technique) {
    case "suppose":
    case "then-only-rectangle":
    case "then-only-reach":
      return taken(rect);
    case "contradiction":
    case "dead-end":
      return ruledOut(rect);
    case "only-reach":
      return reached(clue, cell);
    case "reserved-cells":
      return <rect class="claimed" {...box(rect, 9)} rx="4" />;
    default:
      return null; // the rest end a hint, and their outline says it all
  }
}

export const tutor: Tutor = { word: wordStep, draw, endsAssumption: ["dead-end"] };
