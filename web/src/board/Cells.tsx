// biome-ignore-all lint/a11y/useSemanticElements: the cells are a bare overlay on the drawing, not a table
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell

import { useMemo } from "preact/hooks";
import { allCells, type Cell, range } from "../game/cells";
import type { Kind } from "../game/kind";
import { atCell, type Report } from "../game/report";
import type { Puzzle } from "../game/rules";
import type { Highlight } from "./Marks";
import { t } from "./sentences";

export function cellId(grid: string, [row, col]: Cell): string {
  return `${grid}-${row}-${col}`;
}

interface Props {
  grid: string;
  kind: Kind;
  puzzle: Puzzle;
  board: unknown;
  base?: unknown;
  report: Report;
  highlight?: Highlight;
}

/** The grid's rows. Each cell says where it is, what it holds, and what is wrong with it. */
export function Cells({ grid, kind, puzzle, board, base, report, highlight }: Props) {
  const describe = kind.describe(puzzle, board);
  const notes: string[][] = [];
  const note = (cells: Cell[], text: string) => {
    for (const [row, col] of cells) {
      const i = row * puzzle.width + col;
      notes[i] = [...(notes[i] ?? []), text];
    }
  };
  if (base) {
    const describeBase = kind.describe(puzzle, base);
    const changed = allCells(puzzle).filter((cell) => describe(cell) !== describeBase(cell));
    note(changed, t.changedInTrial);
  }
  note(highlight?.cells ?? [], t.outlined);
  note(highlight?.evidence ?? [], t.marked);
  for (const { cells, text } of report.faults) note(cells, text);
  const { width, height } = puzzle;
  const states = allCells(puzzle).map((cell, i) =>
    notes[i] ? t.cellWithNotes(describe(cell), notes[i]) : describe(cell),
  );
  return range(height).map((row) => (
    <Row key={row} grid={grid} row={row} states={states.slice(row * width, (row + 1) * width)} />
  ));
}

/** A move changes few rows, and the rest are not rendered again. */
function Row({ grid, row, states }: { grid: string; row: number; states: string[] }) {
  return useMemo(
    () => (
      <div role="row">
        {states.map((state, col) => (
          <div
            key={col}
            id={cellId(grid, [row, col])}
            role="gridcell"
            aria-label={atCell([row, col], state)}
          />
        ))}
      </div>
    ),
    states,
  );
}
