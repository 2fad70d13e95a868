import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Play } from "../game/play";
import { judged } from "../game/report";

const pauseMs = 200;

/**
 * The play to show, where one puzzle follows another. A solved board, which takes no input, stays for a moment
 * from its last move. That hides the wait for the next puzzle, and absorbs a tap that was already on its way.
 */
export function usePauseOnSolved(play: Play): Play {
  const lastSolved = useRef<Play | undefined>(undefined);
  const [dismissed, setDismissed] = useState<Play>();
  if (judged(play.rules, play.puzzle, play.board).solved) lastSolved.current = play;
  const solved = lastSolved.current;
  useLayoutEffect(() => {
    if (!solved) return;
    const timer = setTimeout(() => setDismissed(solved), pauseMs);
    return () => clearTimeout(timer);
  }, [solved]);
  return solved && solved !== dismissed ? solved : play;
}
