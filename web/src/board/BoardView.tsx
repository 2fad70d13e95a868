// biome-ignore-all lint/a11y/useSemanticElements: the cells are a bare overlay on the drawing, not a table

import type { RefObject } from "preact";
import { useId, useLayoutEffect, useMemo } from "preact/hooks";
import { usePrefs } from "../browser/prefs";
import { type Cell, spanning } from "../game/cells";
import { type Cursor, keyStroke } from "../game/cursor";
import type { Kind, Tool } from "../game/kind";
import type { Report } from "../game/report";
import type { Puzzle } from "../game/rules";
import type { Stroke } from "../game/stroke";
import { Cells, cellId } from "./Cells";
import { box, cellsPath, viewBox } from "./geometry";
import { Coordinates } from "./hint/Coordinates";
import type { Highlight } from "./Marks";
import { reveal } from "./pan";
import { Drawing } from "./Sheet";
import { t } from "./sentences";
import { useStroke } from "./useStroke";

interface Props {
  kind: Kind;
  puzzle: Puzzle;
  board: unknown;
  /** The board on which an open trial began. */
  base?: unknown;
  /** The boards before this one, latest first. */
  earlier: Iterable<unknown>;
  report: Report;
  tool: Tool;
  cursor: Cursor;
  /** The keyboard was used last, so the cursor shows. */
  keyed: boolean;
  highlight?: Highlight;
  /** What Check found unfinished. */
  unmet?: Cell[];
  grid: RefObject<HTMLDivElement | null>;
  onStroke(stroke: Stroke): void;
}

/** The board in play: a drawing, a layer for the cursor and the stroke in progress, and a grid of cells that takes input. */
export function BoardView(props: Props) {
  const { kind, puzzle, board, base, earlier, report, tool, cursor, keyed, highlight, unmet, grid } = props;
  const id = useId();
  const { tapCycle, crosshair } = usePrefs();
  const { stroke, handlers } = useStroke(grid, puzzle, { tool, cycle: tapCycle }, props.onStroke);
  const shown = useMemo(
    () => (stroke ? kind.preview(board, stroke, earlier) : board),
    [kind, board, stroke, earlier],
  );
  const drawing = useMemo(
    () => <Drawing kind={kind} puzzle={puzzle} board={shown} base={base} highlight={highlight} />,
    [kind, puzzle, shown, base, highlight],
  );
  const cells = useMemo(
    () => <Cells grid={id} {...{ kind, puzzle, board, base, report, highlight }} />,
    [id, kind, puzzle, board, base, report, highlight],
  );

  const [row, col] = stroke?.to ?? cursor.at;
  useLayoutEffect(() => {
    if (keyed) reveal(grid.current, [cursor.at]);
  }, [cursor]);
  useLayoutEffect(() => reveal(grid.current, highlight?.cells ?? []), [highlight?.cells]);

  const gesture = stroke ?? (cursor.anchor && keyStroke(cursor, tool.id));
  return (
    <div class={report.solved ? "board done" : "board"} style={{ "--ratio": puzzle.width / puzzle.height }}>
      {drawing}
      <svg class="sheet overlay" viewBox={viewBox(puzzle)} aria-hidden="true">
        {unmet && <path class="unmet" d={cellsPath(unmet, 3)} />}
        {crosshair && !report.solved && (
          <g class="crosshair">
            <rect {...box([row, 0, 1, puzzle.width])} />
            <rect {...box([0, col, puzzle.height, 1])} />
          </g>
        )}
        {cursor.anchor && <rect class="selection" {...box(spanning(cursor.anchor, cursor.at))} />}
        {!report.solved && <rect class={keyed ? "cursor keyed" : "cursor"} {...box([row, col, 1, 1], 2)} />}
        {gesture && kind.drawStroke?.(puzzle, board, gesture)}
      </svg>
      {highlight && <Coordinates size={puzzle} cells={highlight.cells} />}
      <div
        ref={grid}
        class="cells"
        role="grid"
        tabIndex={0}
        aria-label={base ? t.yourBoardInTrial : t.yourBoard}
        aria-description={tool.help?.keys ?? kind.keyHelp}
        aria-activedescendant={cellId(id, cursor.at)}
        aria-readonly={report.solved}
        {...(!report.solved && handlers)}
      >
        {cells}
      </div>
    </div>
  );
}
