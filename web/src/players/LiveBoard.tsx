import { useMemo, useRef } from "preact/hooks";
import { Drawing } from "../board/Sheet";
import type { Cell } from "../game/cells";
import type { Kind } from "../game/kind";
import type { Position } from "../game/play";
import type { Puzzle } from "../game/rules";

/** Someone else's board, with its last move outlined. It is drawn again only when it changes. */
export function LiveBoard({ kind, puzzle, board, base }: Position & { kind: Kind; puzzle: Puzzle }) {
  const previous = useRef<{ puzzle: Puzzle; board: unknown; lastMove?: Cell[] }>({ puzzle, board });
  return useMemo(() => {
    // The server sends boards and not moves, so the last move is the last difference between two boards.
    const before = previous.current.puzzle === puzzle ? previous.current : { board, lastMove: undefined };
    const changed = kind.changedCells(puzzle, before.board, board);
    const lastMove = changed.length > 0 ? changed : before.lastMove;
    previous.current = { puzzle, board, lastMove };
    return <Drawing kind={kind} puzzle={puzzle} board={board} base={base} lastMove={lastMove} />;
  }, [kind, puzzle, board, base]);
}
