import { clock } from "../text/format";
import { Icon } from "../ui/Icon";
import type { Daily } from "../wire";
import { statusWords } from "./words";

/** How the viewer stands with one of today's puzzles, in a line. */
export function Standing({ daily: { status, ms, tooFast } }: { daily: Daily }) {
  return (
    <p class="daily-status" data-status={status}>
      {status === "solved" && <Icon name="check" />}
      {statusWords[status]}
      {status === "solved" && ` in ${clock(ms, true)}`}
      {tooFast && ", too fast to rank"}
    </p>
  );
}
