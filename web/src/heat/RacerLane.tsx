import { racerAsPlayer } from "../event-feed/racer";
import { Lane } from "../players/Lane";
import type { Racer } from "../wire";

/** One racer's lane, ranked across all the heats. `you` is the viewer's id. */
export function RacerLane({ racer, you, slot }: { racer: Racer; you: string; slot?: number }) {
  // Those who have yet to move are all level, which is no rank.
  const rank = racer.progress > 0 ? racer.rank : 0;
  return <Lane player={racerAsPlayer(racer)} mine={racer.player.id === you} rank={rank} slot={slot} />;
}
