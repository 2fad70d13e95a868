import { useEffect, useMemo, useState } from "preact/hooks";
import { contendersAt } from "../replay/contenders";
import { useReplay } from "../replay/useReplay";
import { airedPart } from "./schedule";
import type { Schedule } from "./useSchedule";

const TICK_MS = 100;
/** How long the result, or the news that the replay did not load, stays up. */
const LINGER_MS = 5000;
const LAST_MOMENTS_MS = 15_000;

/** Plays a replay once at its real pace, and tells the schedule when it ends. Absent `rerun`, it is loading. */
export function useRerun(id: string, schedule: Schedule) {
  const { scene, failure } = useReplay(id);
  const { from, to } = useMemo(() => (scene ? airedPart(scene.replay) : { from: 0, to: Infinity }), [scene]);
  const [playedMs, setPlayedMs] = useState(0);
  const [paused, setPaused] = useState(false);
  const at = Math.min(to, from + playedMs);
  const ended = at >= to;

  const playing = !!scene && !paused && !ended;
  useEffect(() => {
    if (!playing) return;
    const startedAt = performance.now() - playedMs;
    const timer = setInterval(() => setPlayedMs(performance.now() - startedAt), TICK_MS);
    return () => clearInterval(timer);
  }, [playing]);

  const finishing = to - at < LAST_MOMENTS_MS;
  useEffect(() => {
    if (finishing) schedule.nearEnd();
  }, [finishing]);

  const done = (ended || !!failure) && !paused;
  useEffect(() => {
    if (!done) return;
    const timer = setTimeout(schedule.end, LINGER_MS);
    return () => clearTimeout(timer);
  }, [done]);

  const rerun = scene && { scene, at, players: contendersAt(scene, at) };
  return { rerun, failure, paused, setPaused };
}
