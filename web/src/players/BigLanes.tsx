import { useSize } from "../browser/useSize";
import type { Player } from "../wire";
import { Lane } from "./Lane";
import { projection } from "./labels";
import { t } from "./sentences";
import { ranks, standings } from "./standings";

interface Props {
  players: Player[];
  you?: string;
  /** The time since the reveal. With it, each lane shows the finish that its pace points to. */
  elapsedMs?: number;
}

/** In pixels. */
const LANE = { lowest: 50, highest: 210, narrowest: 380 };
const LEAST_WIDTH_FOR_PACE = 330;

/** Lanes by standing that fill the same space as a gallery, for a race whose boards are hidden. */
export function BigLanes({ players, you, elapsedMs = 0 }: Props) {
  const [space, { width, height }] = useSize<HTMLDivElement>();
  const columnsNeeded = Math.ceil(players.length / Math.max(1, Math.floor(height / LANE.lowest)));
  const columns = Math.max(1, Math.min(columnsNeeded, Math.floor(width / LANE.narrowest)));
  const rows = Math.ceil(players.length / columns);
  // The text grows with the lane, so a narrow lane must stay low.
  const laneHeight = Math.max(LANE.lowest, Math.min(LANE.highest, height / rows, width / columns / 6));
  const order = standings(players);
  const rankOf = ranks(players);
  return (
    <section class="big-lanes" aria-label={t.progress}>
      <div ref={space} class="gallery-space" />
      <div style={{ "--lane": `${Math.floor(laneHeight)}px`, "--rows": rows, "--columns": columns }}>
        {players.map((player) => (
          <Lane
            key={player.id}
            player={player}
            mine={player.id === you}
            slot={order.indexOf(player) % rows}
            column={Math.floor(order.indexOf(player) / rows)}
            rank={players.length > 1 ? (rankOf.get(player.id) ?? 0) : undefined}
            pace={columns === 1 && width >= LEAST_WIDTH_FOR_PACE ? projection(player, elapsedMs) : undefined}
            solo={players.length === 1}
            linked
          />
        ))}
      </div>
    </section>
  );
}
