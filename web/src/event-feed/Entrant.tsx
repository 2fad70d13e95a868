import { ColourBadge } from "../players/ColourBadge";
import { NameTag } from "../players/NameTag";
import type { Named } from "../text/namesakes";

/** An entrant's badge and name. A name that does not fit is cut short. */
export function Entrant({ player, colour }: { player: Named; colour: number }) {
  return (
    <span class="who">
      <ColourBadge colour={colour} name={player.name} />
      <bdi translate={false}>{player.name}</bdi>
      <NameTag of={player} />
    </span>
  );
}
