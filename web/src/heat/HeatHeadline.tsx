import type { Replacement } from "../room/props";
import { viewerIn } from "../room/seats";
import { t } from "./sentences";
import { needsTieBreak } from "./tieBreak";
import { useHeat } from "./useHeat";

/**
 * Replaces the room's headline, `children`, where it would mislead: nobody wins a void round, a match in
 * the finals is never drawn, and with several heats it is the place in the whole round that counts.
 */
export function HeatHeadline({ state, children }: Replacement) {
  const { round, lanes, result, acrossHeats } = useHeat(state);
  if (round?.void) return t.voidHeadline;
  if (round?.stage && needsTieBreak(state)) return t.byTieBreak;
  if (!round || !acrossHeats) return children;
  const me = viewerIn(state);
  if (me?.place && result?.place) return t.youCame(result.place, round.racers);
  if (me?.status !== "solved") return state.phase === "finished" ? t.heatOver : children;
  const mine = lanes?.nearby?.find(({ player }) => player.id === me.id);
  return mine?.status === "solved" ? t.rankSoFar(mine.rank, round.racers) : t.solved;
}
