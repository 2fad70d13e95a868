import { memoize } from "../game/memoize";
import { clock } from "../text/format";
import type { Hint, Run } from "../wire";
import { span } from "./labels";
import { t } from "./sentences";
import { afterMove, type Moment } from "./timeline";

/** A moment of a run that is worth a second look. */
export interface Finding {
  type: "mistake" | "stall";
  run: Run;
  moment: Moment;
  /** How long it held the player up. */
  lengthMs: number;
  title: string;
  detail: string;
  hint?: Hint;
  /** The technique whose drill teaches a stall's next step. */
  drill?: string;
}

/** The first wrong move, then the stalls from the longest down. */
export const findingsOf = memoize((run: Run): Finding[] => {
  const stalls = run.stalls.map(
    ({ n, atMs, lengthMs, hint, drill }): Finding => ({
      type: "stall",
      run,
      moment: afterMove(run, n),
      lengthMs,
      hint,
      drill,
      title: t.stalledFor(span(lengthMs)),
      detail: t.stallDetail(clock(atMs), n),
    }),
  );
  if (!run.mistake) return stalls;
  const { n, atMs, costMs, mended, hint } = run.mistake;
  const mistake: Finding = {
    type: "mistake",
    run,
    moment: afterMove(run, n),
    lengthMs: costMs,
    hint,
    title: t.mistakeCost(span(costMs)),
    detail: mended
      ? t.mistakeMended(n, clock(atMs), clock(atMs + costMs))
      : t.mistakeNeverMended(n, clock(atMs)),
  };
  return [mistake, ...stalls];
});
