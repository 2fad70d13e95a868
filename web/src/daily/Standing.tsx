import { clock } from "../text/format";
import { Icon } from "../ui/Icon";
import type { Daily } from "../wire";
import { t } from "./sentences";

/** How the viewer stands with one of today's puzzles, in a line. */
export function Standing({ daily: { status, ms, tooFast, void: voided } }: { daily: Daily }) {
  const unvoided = tooFast ? t.solvedTooFast : t.solvedIn;
  const solved = voided ? t.solvedVoided : unvoided;
  return (
    <p class="daily-status" data-status={status}>
      {status === "solved" && !tooFast && !voided && <Icon name="check" />}
      {status === "solved" ? solved(clock(ms, true)) : t.statuses[status]}
    </p>
  );
}
