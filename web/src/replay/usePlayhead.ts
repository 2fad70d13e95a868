import { useLayoutEffect, useState } from "preact/hooks";
import type { Moment } from "./timeline";

/** A hidden tab gets no frames, and its replay should wait rather than leap ahead. */
const LONGEST_FRAME_MS = 250;

export type Playhead = ReturnType<typeof usePlayhead>;

/** The moment on show. It starts at the end. */
export function usePlayhead(length: number) {
  const [moment, setMoment] = useState<Moment>({ at: length });
  const [running, setRunning] = useState(false);
  const [speed, setSpeed] = useState(1);
  const ended = moment.at >= length;
  const playing = running && !ended;

  useLayoutEffect(() => {
    if (!playing) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const passed = Math.min(now - (last ?? now), LONGEST_FRAME_MS) * speed;
      last = now;
      setMoment((was) => (was.exact && !passed ? was : { at: Math.min(length, was.at + passed) }));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed, length]);

  return {
    length,
    moment,
    playing,
    speed,
    setSpeed,
    seek(to: Moment) {
      setRunning(false);
      setMoment(to);
    },
    toggle() {
      if (ended) setMoment({ at: 0 });
      setRunning(!playing);
    },
  };
}
