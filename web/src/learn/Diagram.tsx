import { cellsPath, viewBox } from "../board/geometry";
import { Drawing } from "../board/Sheet";
import type { Kind } from "../game/kind";
import type { Picture } from "../kinds/lesson";

/** A small board with a caption. The text beside it says what it shows. */
export function Diagram({
  kind,
  picture,
  caption,
  good,
}: {
  kind: Kind;
  picture: Picture;
  caption: string;
  good?: boolean;
}) {
  const { puzzle, board, marked = [] } = picture;
  return (
    <figure class="diagram" style={{ "--columns": puzzle.width }}>
      <div>
        <Drawing kind={kind} puzzle={puzzle} board={board} />
        <svg class="marked" viewBox={viewBox(puzzle)} aria-hidden="true">
          <path d={cellsPath(marked, 4)} />
        </svg>
      </div>
      <figcaption data-good={good === undefined ? undefined : String(good)}>{caption}</figcaption>
    </figure>
  );
}
