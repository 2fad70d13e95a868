import type { ComponentChildren } from "preact";
import { linkTo } from "../browser/router";
import { fullName } from "../text/namesakes";
import { isScripted } from "../text/programs";
import type { Player } from "../wire";
import { ColourBadge } from "./ColourBadge";
import { NameTag } from "./NameTag";
import { t } from "./sentences";

interface Props {
  player: Player;
  /** The viewer's id. */
  you?: string;
  /** Links a person's name to their profile. A new tab lets the viewer keep their seat. */
  link?: "same-tab" | "new-tab";
  children?: ComponentChildren;
}

/** A player's name, wherever it stands. Anyone can be called Bot, so the label is set apart from it. */
export function PlayerName({ player, you, link, children }: Props) {
  const name = <bdi translate={false}>{player.name}</bdi>;
  const href = `/p/${player.id}`;
  const target = link === "same-tab" ? linkTo(href) : { target: "_blank", rel: "noopener" };
  return (
    <span class="who">
      <ColourBadge colour={player.colour} name={player.name} />
      {link && !isScripted(player) ? (
        <a {...target} href={href} aria-label={fullName(player)}>
          {name}
        </a>
      ) : (
        name
      )}
      <NameTag of={player} />
      {isScripted(player) && <small class="scripted">{player.ghost ? t.ghost : t.bot}</small>}
      {player.id === you && <small>{t.you}</small>}
      {player.rating > 0 && (
        <small class="rating">
          {t.rated(player.rating, (words) => (
            <i class="spoken">{words}</i>
          ))}
        </small>
      )}
      {children}
    </span>
  );
}
