import { linkTo } from "../browser/router";
import { fullName } from "../text/namesakes";
import type { Identity } from "../wire";
import { t } from "./sentences";

/** A player who has been deleted, or has expired, has no name and no profile. */
export function PlayerLink({ player }: { player: Identity }) {
  if (!player.name) return <>{t.formerPlayer}</>;
  return (
    <a {...linkTo(`/p/${player.id}`)}>
      <bdi>{fullName(player)}</bdi>
    </a>
  );
}
