import { useEffect, useRef, useState } from "preact/hooks";
import type { Play } from "../game/play";
import { judged } from "../game/report";
import type { RoomClient } from "../room/client";

const solvedBoardShownMs = 1100;

/** The play to show. A solved board stays a moment, although the server's verdict comes at once. */
export function useShownPlay({ play, state }: RoomClient): Play | undefined {
  const kept = useRef<{ play: Play; race?: number } | undefined>(undefined);
  const [over, setOver] = useState<Play>();
  if (play) {
    const { solved } = judged(play.rules, play.puzzle, play.board);
    kept.current = solved ? { play, race: state?.race } : undefined;
  }
  const finished = kept.current?.race === state?.race ? kept.current?.play : undefined;
  useEffect(() => {
    if (!finished) return;
    const timer = setTimeout(() => setOver(finished), solvedBoardShownMs);
    return () => clearTimeout(timer);
  }, [finished]);
  return play ?? (finished === over ? undefined : finished);
}
