import { contender } from "../players/contender";
import type { Player, Racer } from "../wire";

/** An event's racer in the shape of a room's player, which lanes and overlays take. */
export function racerAsPlayer({
  player,
  colour,
  status,
  progress,
  rank,
  ms = 0,
  tally,
  away = false,
}: Racer): Player {
  const place = status === "solved" ? rank : 0;
  return contender({ ...player, colour, status, progress, ms, tally, away, place });
}
