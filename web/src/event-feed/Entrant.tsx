import { ColourBadge } from "../players/ColourBadge";
import { NameTag } from "../players/NameTag";
import type { Named } from "../text/namesakes";

/** Whether a name is long enough to be set smaller where space is short. */
export function isLongName(name: string): boolean {
  return [...name].length > 12;
}

/** An entrant's badge and name. A name that does not fit is cut short. */
export function Entrant({ player, colour }: { player: Named; colour: number }) {
  return (
    <span class="who" data-long={isLongName(player.name) || undefined}>
      <ColourBadge colour={colour} name={player.name} />
      <bdi translate={false}>{player.name}</bdi>
      <NameTag of={player} />
    </span>
  );
}
