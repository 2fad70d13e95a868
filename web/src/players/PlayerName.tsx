import type { ComponentChildren } from "preact";
import { linkTo } from "../browser/router";
import type { Player } from "../wire";

interface Props {
  player: Player;
  /** The viewer's id. */
  you?: string;
  /** Links a person's name to their profile: "here", or "aside" in a new tab so that the seat is kept. */
  link?: "here" | "aside";
  children?: ComponentChildren;
}

/** A player's name, wherever it stands. Anyone can be called Bot, so the label is set apart from it. */
export function PlayerName({ player, you, link, children }: Props) {
  const name = <bdi>{player.name}</bdi>;
  const href = `/p/${player.id}`;
  return (
    <span class="who">
      {link && !player.bot ? (
        <a {...(link === "here" ? linkTo(href) : { href, target: "_blank", rel: "noopener" })}>{name}</a>
      ) : (
        name
      )}
      {player.bot && <small class="scripted">{player.ghost ? "ghost" : "bot"}</small>}
      {player.id === you && <small>you</small>}
      {player.rating > 0 && (
        <small>
          <i class="spoken">rated </i>
          {player.rating}
        </small>
      )}
      {children}
    </span>
  );
}
