import { box, centre } from "../../board/geometry";
import type { Tutor } from "../../game/hint";
import type { Step } from "../../wire";
import { wordStep } from "./word-step";

/** A square for black and a ring for white. Both leave a room's number legible. */
function draw({ cells, args }: Step) {
  return cells.map((cell) => {
    const { x, y } = centre(cell);
    if (args.to === "black")
      return <rect key={cell.join()} class="shaded" {...box([...cell, 1, 1], 8)} rx="3" />;
    return args.to === "white" && <circle key={cell.join()} cx={x} cy={y} r="11" />;
  });
}

export const tutor: Tutor = { word: wordStep, draw, endsAssumption: ["contradiction", "mistake"] };
