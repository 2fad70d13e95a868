import { useReply } from "../api/useReply";
import type { Player, State } from "../wire";
import { fetchBests } from "./bests";
import { t } from "./sentences";

/** How a finished sprint compares with the viewer's best. It stays empty if that cannot be fetched. */
export function BestScore({ state, me }: { state: State; me: Player }) {
  const { reply } = useReply(state.replay ?? "", () => fetchBests(me.id));
  // The room's settings may already be those of the next sprint.
  const { kind } = state.puzzle as { kind: string };
  const best = reply?.find((best) => best.kind === kind);
  const comparison = best && (best.replay === state.replay ? <b>{t.newBest}</b> : t.yourBest(best.score));
  return (
    <p class="margin sprint-best" role="status">
      {me.tooFast ? t.tooFast : comparison}
    </p>
  );
}
