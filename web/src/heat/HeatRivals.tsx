import type { Replacement } from "../room/props";
import { RacerLane } from "./RacerLane";
import { t } from "./sentences";
import { useHeat } from "./useHeat";

/** With their caption, as many as a phone has room for above the board. */
const lanesShown = 3;

/** With several heats, the viewer's rank among them all, and the racers just ahead and behind. */
export function HeatRivals({ state, children }: Replacement) {
  const { lanes, acrossHeats } = useHeat(state);
  const nearby = lanes?.nearby ?? [];
  const mine = nearby.find(({ player }) => player.id === state.you.id);
  if (!acrossHeats || !lanes || !mine) return children;
  const first = Math.max(0, Math.min(nearby.indexOf(mine) - 1, nearby.length - lanesShown));
  return (
    <section class="lanes nearest across-heats" aria-label={t.rivals} style={{ "--rows": lanesShown + 1 }}>
      <p>{t.acrossHeats(<b>{t.rankOf(mine.rank, lanes.racers)}</b>)}</p>
      {nearby.slice(first, first + lanesShown).map((racer, i) => (
        // Keyed by row: in a crowd the neighbours change all the time, and gliding would draw the eye.
        <RacerLane key={i} racer={racer} you={state.you.id} slot={i + 1} />
      ))}
    </section>
  );
}
