/** An event in Chromium's trace. Times are microseconds, and `tdur` is on the thread's CPU clock. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { message?: string } };
}

/** The trace's names for the stages of a frame. A style or layout that a script forces counts under both. */
const stageEvents = {
  script: ["FunctionCall", "RunMicrotasks"],
  style: ["UpdateLayoutTree"],
  layout: ["Layout"],
  paint: ["PrePaint", "Paint", "Layerize", "Commit"],
};
type Stage = keyof typeof stageEvents | "raster";
export const stageNames = [...Object.keys(stageEvents), "raster"] as Stage[];

/** What the main thread did from an input to the end of the next frame's paint, in milliseconds. */
export interface Sample {
  type: string;
  /** The board had changed by that frame. */
  inNextFrame: boolean;
  /** On the thread's CPU clock. */
  work: number;
  /** On the wall clock, so with the wait for the frame and for a busy machine. */
  whole: number;
  /** Parts of the work, and the raster that follows it on other threads, which are not slowed. */
  stages: Record<Stage, number>;
}

/** The CPU time of some events in order of time. One inside another counts once. */
function cpuMs(events: TraceEvent[]): number {
  let total = 0;
  const busyUntil = new Map<number, number>();
  for (const { tid, ts, dur = 0, tdur = 0 } of events) {
    if (ts < (busyUntil.get(tid) ?? 0)) continue;
    busyUntil.set(tid, ts + dur);
    total += tdur;
  }
  return total / 1000;
}

/** One sample for each input that changed the board, from the marks that the benchmark leaves. */
export function samples(trace: TraceEvent[]): Sample[] {
  const mark = (event: TraceEvent) => (event.name === "TimeStamp" && event.args?.data?.message) || "";
  const main = trace.find((event) => mark(event) === "changed");
  const events = trace
    .filter(({ pid, tid }) => pid === main?.pid && tid === main.tid)
    .sort((a, b) => a.ts - b.ts);
  const tasks = events.filter(({ name }) => name === "RunTask");
  const rasters = trace.filter(({ name, pid }) => name === "RasterTask" && pid === main?.pid);
  const inputs = events.filter((event) => mark(event).startsWith("input "));
  return inputs.flatMap((input, i) => {
    const until = inputs[i + 1]?.ts ?? Infinity;
    const next = (text: string) => events.find((e) => e.ts >= input.ts && e.ts < until && mark(e) === text);
    const [changed, frame] = [next("changed"), next("frame")];
    if (!changed || !frame) return [];
    // Whole tasks count: hit testing before the event, paint after the mark, and whatever ran between.
    const work = tasks.filter(({ ts, dur = 0 }) => ts + dur >= input.ts && ts <= frame.ts);
    const start = work[0]?.ts ?? input.ts;
    const end = Math.max(...work.map(({ ts, dur = 0 }) => ts + dur));
    const during = events.filter(({ ts }) => ts >= start && ts < end);
    const stages = Object.fromEntries([
      ...Object.entries(stageEvents).map(([stage, names]) => [
        stage,
        cpuMs(during.filter(({ name }) => names.includes(name))),
      ]),
      ["raster", cpuMs(rasters.filter(({ ts }) => ts >= frame.ts && ts < until))],
    ]);
    const type = mark(input).slice("input ".length);
    const inNextFrame = changed.ts <= frame.ts;
    return [{ type, inNextFrame, work: cpuMs(work), whole: (end - start) / 1000, stages }];
  });
}
