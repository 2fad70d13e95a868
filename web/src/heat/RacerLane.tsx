import { Lane } from "../players/Lane";
import type { Player, Racer } from "../wire";

/** What a lane asks of a room's player, and an event does not say of a racer. */
const plainPlayer = {
  hints: 0,
  penaltyMs: 0,
  bot: false,
  ghost: false,
  tooFast: false,
  won: false,
  wins: 0,
  rating: 0,
  change: 0,
  left: false,
  rematch: false,
};

/** One racer's lane, ranked across all the heats. `you` is the viewer's id. */
export function RacerLane({ racer, you, slot }: { racer: Racer; you: string; slot?: number }) {
  const { colour, rank, status, progress, ms = 0, away = false } = racer;
  const place = status === "solved" ? rank : 0;
  const player: Player = { ...plainPlayer, ...racer.player, colour, status, progress, ms, away, place };
  return <Lane player={player} mine={player.id === you} rank={rank} slot={slot} />;
}
