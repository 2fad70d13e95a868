import { fullName } from "../text/namesakes";
import type { Player } from "../wire";
import { t } from "./sentences";

/** What a label calls a player. A ghost may have the name of someone who is racing it. */
export function nameOf(player: Player): string {
  return player.ghost ? t.ghostOf(player.name) : fullName(player);
}

/** A player's name within a sentence. */
export function Name({ of }: { of: Player }) {
  return <bdi>{nameOf(of)}</bdi>;
}
