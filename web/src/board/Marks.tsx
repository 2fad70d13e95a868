import type { ComponentChildren } from "preact";
import type { Cell } from "../game/cells";
import { cellsPath, outlinePath } from "./geometry";

/** Cells to point at, as a hint does: `cells` are outlined and `evidence` is marked. */
export interface Highlight {
  cells: Cell[];
  evidence?: Cell[];
  /** Drawn over the evidence: what a hint's steps have assumed and concluded so far. */
  notes?: ComponentChildren;
}

export function Marks({ cells, evidence = [], notes }: Highlight) {
  return (
    <g class="highlight">
      {evidence.length > 0 && <path class="evidence" d={cellsPath(evidence, 5)} />}
      {notes}
      <path class="halo" d={outlinePath(cells)} />
      <path class="outlined" d={outlinePath(cells)} />
    </g>
  );
}
