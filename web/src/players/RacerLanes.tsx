import { useSize } from "../browser/useSize";
import type { Player } from "../wire";
import { Lane } from "./Lane";
import { FEW_LANES, Lanes } from "./Lanes";
import { t } from "./sentences";
import { leaderAndNearest, ranks, standings } from "./standings";

interface Props {
  players: Player[];
  you: string;
}

/** The height in pixels that a lane needs before another is added. */
const ROW_HEIGHT = 30;
const MOST_ROWS = 9;

/** The lanes beside a racer's board, who has no time to scroll through them. */
export function RacerLanes(props: Props) {
  return props.players.length > FEW_LANES ? <NearestLanes {...props} /> : <Lanes {...props} />;
}

/** The leader, the racer and their nearest rivals, in as many rows as the page has room for. */
function NearestLanes({ players, you }: Props) {
  const [space, { height }] = useSize<HTMLElement>();
  const rows = Math.max(FEW_LANES, Math.min(MOST_ROWS, Math.floor(height / ROW_HEIGHT)));
  const shown = leaderAndNearest(standings(players), you, rows);
  const rankOf = ranks(players);
  return (
    <section ref={space} class="lanes nearest" aria-label={t.progress} style={{ "--rows": rows }}>
      {/* In the seats' order, since an element that moves in the markup does not glide. */}
      {players
        .filter((player) => shown.includes(player))
        .map((player) => (
          <Lane
            key={player.id}
            player={player}
            mine={player.id === you}
            slot={shown.indexOf(player)}
            rank={rankOf.get(player.id) ?? 0}
          />
        ))}
    </section>
  );
}
