import { Entrant } from "../event-feed/Entrant";
import { coloured } from "../players/colour";
import { clock, percent } from "../text/format";
import type { Racer } from "../wire";
import { t } from "./sentences";

/** A racer's time or score, or how far they have got. */
function outcomeOf({ status, ms = 0, progress, tally, away }: Racer): string {
  if (tally) return t.solvedCount(tally.score);
  if (status === "solved") return clock(ms, true);
  if (status === "gave_up") return t.gaveUp;
  return away ? t.away : percent(progress);
}

export function BigLane({ racer, ranked }: { racer: Racer; ranked?: boolean }) {
  const { player, colour, rank, status, progress, away } = racer;
  const solved = status === "solved";
  const idle = !solved && (away || status === "gave_up");
  return (
    <li data-solved={solved || undefined} data-idle={idle || undefined} {...coloured(colour)}>
      <div class="ranked-row big-lane" style={{ "--progress": progress }}>
        {ranked && (
          <b class="ranked-place" data-medal={solved && rank <= 3 ? rank : undefined}>
            {progress > 0 ? rank : "–"}
          </b>
        )}
        <Entrant player={player} colour={colour} />
        <span class="ranked-figure">{outcomeOf(racer)}</span>
        <span class="big-track" aria-hidden="true">
          <i />
        </span>
      </div>
    </li>
  );
}
