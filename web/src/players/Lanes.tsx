import type { Player } from "../wire";
import { Lane } from "./Lane";
import { t } from "./sentences";
import { ranks, standings } from "./standings";

/** Up to this many lanes are all in view, even on a phone, and need no ranks. */
export const FEW_LANES = 4;

interface Props {
  players: Player[];
  you?: string;
  /** Names link to profiles. */
  linked?: boolean;
}

/**
 * A lane for each player: the viewer's first, then the rest by standing, scrolling when there are many.
 * The markup keeps its order and a lane is moved by a transform, so that overtaking glides.
 */
export function Lanes({ players, you, linked }: Props) {
  const mine = players.find((player) => player.id === you);
  const rivals = players.filter((player) => player !== mine);
  const order = standings(rivals);
  const rankOf = ranks(players);
  const propsOf = (player: Player) => ({
    player,
    linked,
    solo: players.length === 1,
    rank: players.length > FEW_LANES ? (rankOf.get(player.id) ?? 0) : undefined,
  });
  return (
    <section class="lanes" aria-label={t.progress}>
      {mine && <Lane mine {...propsOf(mine)} />}
      <div class="rivals" tabIndex={rivals.length > 2 ? 0 : undefined}>
        <div style={{ "--count": rivals.length }}>
          {rivals.map((player) => (
            <Lane key={player.id} slot={order.indexOf(player)} {...propsOf(player)} />
          ))}
        </div>
      </div>
    </section>
  );
}
