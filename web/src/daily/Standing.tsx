import { clock } from "../text/format";
import { Icon } from "../ui/Icon";
import type { Daily } from "../wire";
import { t } from "./sentences";

/** How the viewer stands with one of today's puzzles, in a line. */
export function Standing({ daily: { status, ms, tooFast } }: { daily: Daily }) {
  const solved = tooFast ? t.solvedTooFast : t.solvedIn;
  return (
    <p class="daily-status" data-status={status}>
      {status === "solved" && <Icon name="check" />}
      {status === "solved" ? solved(clock(ms, true)) : t.statuses[status]}
    </p>
  );
}
