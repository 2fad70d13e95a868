import { Entrant } from "../event-feed/Entrant";
import { coloured } from "../players/colour";
import { ordinal } from "../text/format";
import { fullName } from "../text/namesakes";
import { Icon } from "../ui/Icon";
import type { Event } from "../wire";
import { t } from "./sentences";

/** The champion and the next two, once the event is finished. */
export function Podium({ event: { standings, bracket } }: { event: Event }) {
  const placed = standings.filter(({ points }) => points > 0 || bracket.length > 0);
  const [first, second] = placed;
  if (!first) return null;
  return (
    <section class="card event-podium" aria-label={t.podium.title}>
      <Icon name="cup" />
      <h2>
        {second?.rank === first.rank
          ? t.podium.shared
          : t.podium.champion(<bdi>{fullName(first.player)}</bdi>)}
      </h2>
      <ol>
        {placed.slice(0, 3).map(({ player, colour, rank, points }) => (
          <li key={player.id} style={{ "--rank": rank }} {...coloured(colour)}>
            <Entrant player={player} colour={colour} />
            <p>
              <b>{ordinal(rank)}</b> {t.podium.points(points)}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
