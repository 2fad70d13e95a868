import type { ComponentChildren } from "preact";
import type { Cell, Size } from "../game/cells";
import type { Kind } from "../game/kind";
import type { Position } from "../game/play";
import { judged } from "../game/report";
import type { Puzzle } from "../game/rules";
import { box, cellsPath, gridPath, outlinePath, viewBox } from "./geometry";
import { type Highlight, Marks } from "./Marks";

/** Squared paper in a frame, for a kind to draw on. */
export function Sheet(props: { size: Size; look?: "solved" | "in-trial"; children: ComponentChildren }) {
  const { width, height } = props.size;
  return (
    <svg
      class={props.look ? `sheet ${props.look}` : "sheet"}
      viewBox={viewBox(props.size)}
      aria-hidden="true"
    >
      <rect class="paper" {...box([0, 0, height, width])} />
      <path class="grid" d={gridPath(props.size)} />
      <rect class="frame" {...box([0, 0, height, width], -1)} rx="2" />
      {props.children}
    </svg>
  );
}

interface DrawingProps extends Position {
  kind: Kind;
  puzzle: Puzzle;
  highlight?: Highlight;
  /** Outlined in the `--colour` of the board's player, until the board is solved. */
  lastMove?: Cell[];
}

/** A board as a picture, judged by the client's own rules. It has no cells to press. */
export function Drawing(props: DrawingProps) {
  const { kind, puzzle, board, highlight } = props;
  const judgement = judged(kind.rules, puzzle, board);
  const base = judgement.solved ? undefined : props.base; // a trial that solves the puzzle is over
  const lastMove = judgement.solved ? undefined : props.lastMove;
  return (
    <Sheet size={puzzle} look={judgement.solved ? "solved" : base ? "in-trial" : undefined}>
      {lastMove && <path class="last-move-tint" d={cellsPath(lastMove)} />}
      {kind.draw({ puzzle, board, judgement, base })}
      {lastMove && <path class="last-move" d={outlinePath(lastMove)} />}
      {highlight && <Marks {...highlight} />}
    </Sheet>
  );
}

/** The pattern that every red mark is filled with, so that colour is never the only sign. Once a page. */
export function Hatching() {
  return (
    <svg class="definitions" aria-hidden="true">
      <pattern id="hatch" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect class="hatch-ground" width="7" height="7" />
        <rect class="hatch-line" width="2" height="7" />
      </pattern>
    </svg>
  );
}
