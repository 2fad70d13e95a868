import { Entrant } from "../event-feed/Entrant";
import { ordinal } from "../text/format";
import type { OverlayOptions } from "../watch/overlayOptions";
import type { Event } from "../wire";
import { t } from "./sentences";

/** The top of the standings, in the overlay's cards. Before the first round they are only names. */
export function OverlayStandings({ event, options }: { event: Event; options: OverlayOptions }) {
  const shown = event.standings.slice(0, options.rows);
  const begun = event.phase !== "lobby";
  return (
    <ol class="racers overlay-standings" style={{ "--down": shown.length }}>
      {shown.map(({ player, colour, rank, points }) => (
        <li key={player.id} class="card">
          {begun && (
            <b class="standing" data-place={points > 0 && rank <= 3 ? rank : 0}>
              {ordinal(rank)}
            </b>
          )}
          <Entrant player={player} colour={colour} />
          {begun && options.score && <b class="points">{t.shortPoints(points)}</b>}
        </li>
      ))}
    </ol>
  );
}
