import { Entrant } from "../event-feed/Entrant";
import { coloured } from "../players/colour";
import { clock, percent } from "../text/format";
import type { Racer } from "../wire";
import { Columns } from "./Columns";
import type { RowShape } from "./fit";
import { t } from "./sentences";
import { useFit } from "./useFit";

const laneShape: RowShape = { width: 17.5, height: 1.95, smallest: 0.7, largest: 2.2 };

/** As many lanes as fit, the leaders first. */
export function RaceLanes({ racers }: { racers: Racer[] }) {
  const { frame, fit } = useFit(racers.length, laneShape);
  return (
    <div ref={frame} class="ranking-frame">
      <Columns label={t.lanes} fit={fit}>
        {racers.slice(0, fit.shown).map((racer) => (
          <Lane key={racer.player.id} racer={racer} ranked />
        ))}
      </Columns>
    </div>
  );
}

/** A racer's time, or how far they have got. */
export function outcomeOf({ status, ms = 0, progress, away }: Racer): string {
  if (status === "solved") return clock(ms, true);
  if (status === "gave_up") return t.gaveUp;
  return away ? t.away : percent(progress);
}

export function Lane({ racer, ranked }: { racer: Racer; ranked?: boolean }) {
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
