import { difficultyName, summary } from "../kinds/titles";
import { clock, decimalSeconds, joinLabels, percent } from "../text/format";
import type { Run } from "../wire";
import { t } from "./sentences";
import { progressAfter } from "./timeline";
import type { Scene } from "./useReplay";

/** "4.2 s" under a minute, else "1:23". */
export function span(ms: number): string {
  if (ms < 100) return t.instant;
  return ms < 59_950 ? decimalSeconds(ms, 1) : clock(Math.round(ms / 1000) * 1000);
}

/** "Shikaku · Rectangles · 7×7 · Easy" */
export function puzzleName({ replay, kind, puzzle }: Scene): string {
  if (replay.settings.sprint) return summary(replay.settings);
  const level = replay.imported ? t.imported : difficultyName(replay.settings.difficulty);
  return joinLabels(kind.title, kind.subtitle, `${puzzle.width}×${puzzle.height}`, level);
}

/** How a run ended. */
export function ending(run: Run): string {
  if (run.tally) return t.sprint.solvedCount(run.tally.score);
  if (run.status === "solved") return clock(run.ms, true);
  if (run.status === "gave_up") return howItStopped(run);
  return t.unfinished(percent(progressAfter(run, run.moves.length)));
}

/** For a run with the status `gave_up`. */
export function howItStopped(run: Run): string {
  return run.forfeited ? t.forfeited : t.gaveUp;
}
