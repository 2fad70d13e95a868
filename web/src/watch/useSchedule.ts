import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Live } from "../wire";
import { bestProgramme, type Programme, shouldCut } from "./schedule";
import { useLive } from "./useLive";

const POLL_MS = 3000;
/** How long a live result stays up, which is also the time that its players have to ask for a rematch. */
const LINGER_MS = 7000;
const STALLED_AFTER_MS = 60_000;
/** More than the server ever offers at once. */
const MOST_REMEMBERED = 50;

export type Schedule = ReturnType<typeof useSchedule>;

/** Follows `schedule.ts` as the public races come and go. */
export function useSchedule() {
  const { live, failed } = useLive(POLL_MS);
  const stalled = useStalled(live);
  const aired = useRef<string[]>([]);
  // `showing` counts the programmes, so that a replay which follows itself starts again.
  const [onAir, setOnAir] = useState<{ programme?: Programme; showing: number; finishing?: boolean }>({
    showing: 0,
  });
  const { programme, showing, finishing = false } = onAir;
  const markAired = (id: string) => {
    aired.current = [...aired.current.filter((other) => other !== id), id].slice(-MOST_REMEMBERED);
  };
  const end = () => setOnAir({ showing: showing + 1 });

  const guide = live && { live, stalled, aired: aired.current };
  const next = guide && (!programme || shouldCut(programme, finishing, guide)) && bestProgramme(guide);
  if (next) {
    if (next.type === "replay") markAired(next.id);
    setOnAir({ programme: next, showing: showing + 1 });
  }

  const over = programme?.type === "live" && !live?.races.some(({ code }) => code === programme.code);
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(end, LINGER_MS);
    return () => clearTimeout(timer);
  }, [over, showing]);

  return {
    live,
    failed,
    programme: next || programme,
    showing: next ? showing + 1 : showing,
    markAired,
    end,
    /** For a replay to say that it is nearly over. */
    nearEnd: () => setOnAir((now) => ({ ...now, finishing: true })),
  };
}

/** The codes of the listed races in which nobody's progress has changed for a long while. */
function useStalled(live?: Live): Set<string> {
  const lastChanges = useRef(new Map<string, { progress: string; at: number }>());
  return useMemo(() => {
    const now = performance.now();
    const changes = (live?.races ?? []).map(({ code, players }) => {
      const progress = players.map((player) => player.progress).join();
      const last = lastChanges.current.get(code);
      return [code, last?.progress === progress ? last : { progress, at: now }] as const;
    });
    lastChanges.current = new Map(changes);
    return new Set(changes.filter(([, { at }]) => now - at > STALLED_AFTER_MS).map(([code]) => code));
  }, [live]);
}
