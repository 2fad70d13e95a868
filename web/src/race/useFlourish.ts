import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Play } from "../game/play";
import { judged } from "../game/report";

const flourishMs = 200;

/**
 * The play to show, where one puzzle follows another. A solved board, which takes no input, stays for a moment
 * from its last move. That hides the wait for the next puzzle, and absorbs a tap that was already on its way.
 */
export function useFlourish(play: Play): Play {
  const lastSolved = useRef<Play | undefined>(undefined);
  const [celebrated, setCelebrated] = useState<Play>();
  if (judged(play.rules, play.puzzle, play.board).solved) lastSolved.current = play;
  const solved = lastSolved.current;
  useLayoutEffect(() => {
    if (!solved) return;
    const timer = setTimeout(() => setCelebrated(solved), flourishMs);
    return () => clearTimeout(timer);
  }, [solved]);
  return solved && solved !== celebrated ? solved : play;
}
