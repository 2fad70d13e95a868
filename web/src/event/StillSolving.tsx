import { Entrant } from "../event-feed/Entrant";
import type { LiveLanes } from "../event-feed/feed";
import { percent } from "../text/format";
import { t } from "./sentences";

/** Whom the round waits for, so that an organiser can judge when to end it. A large round's lanes lack them. */
export function StillSolving({ lanes: { leaders, racers, solved } }: { lanes: LiveLanes }) {
  const solving = leaders.filter(({ status }) => status === "solving");
  if (solved === 0 || leaders.length < racers || solving.length === 0) return null;
  return (
    <>
      <h3>{t.live.stillSolving(solving.length)}</h3>
      <ul class="event-crowd">
        {solving.map(({ player, colour, progress, away }) => (
          <li key={player.id}>
            <Entrant player={player} colour={colour} />
            <small>{away ? t.live.away : percent(progress)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
