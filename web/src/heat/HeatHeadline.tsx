import type { Replacement } from "../room/seats";
import { t } from "./sentences";
import { useHeat } from "./useHeat";

/** With several heats, winning one's own means little, so this gives the place in the round instead of `children`. */
export function HeatHeadline({ state, children }: Replacement) {
  const { round, lanes, result, acrossHeats } = useHeat(state);
  if (!round || !acrossHeats) return children;
  const me = state.players.find(({ id }) => id === state.you.id);
  if (me?.status !== "solved") return state.phase === "finished" ? t.heatOver : children;
  if (result?.place) return t.youCame(result.place, round.racers);
  const mine = lanes?.nearby?.find(({ player }) => player.id === me.id);
  return mine?.status === "solved" ? t.rankSoFar(mine.rank, round.racers) : t.solved;
}
