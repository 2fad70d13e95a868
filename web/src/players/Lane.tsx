import type { ComponentChildren } from "preact";
import { ordinal } from "../text/format";
import { memo } from "../ui/memo";
import type { Player } from "../wire";
import { Absence } from "./Absence";
import { coloured } from "./colour";
import { outcome } from "./labels";
import { nameOf } from "./Name";
import { Penalty } from "./Penalty";
import { PlayerName } from "./PlayerName";

interface Props {
  player: Player;
  mine?: boolean;
  /** The row and the column to stand in, where the list places its lanes by transforms. */
  slot?: number;
  column?: number;
  /** Leads the lane, in place of the place that a finisher otherwise has after their name. 0 is no rank yet. */
  rank?: number;
  /** The finish that the player's pace points to, in words. */
  pace?: string;
  /** The name links to a profile. */
  linked?: boolean;
  /** The race has only one player, so that a place means nothing. */
  solo?: boolean;
  /** Goes after the name. */
  children?: ComponentChildren;
}

export const Lane = memo(({ player, mine, slot, column = 0, rank, pace, linked, solo, children }: Props) => {
  const idle = player.status !== "solved" && (player.away || player.status === "gave_up");
  const ranked = rank !== undefined;
  return (
    <div
      class={`lane${mine ? " mine" : ""}${idle ? " idle" : ""}${ranked ? " ranked" : ""}`}
      style={slot === undefined ? undefined : { transform: placeAt(slot, column) }}
      {...coloured(player.colour)}
    >
      {ranked && (
        <b class="standing" data-place={player.place}>
          {rank > 0 ? ordinal(rank) : "–"}
        </b>
      )}
      <PlayerName player={player} you={mine ? player.id : undefined} link={linked ? "new-tab" : undefined}>
        <Absence of={player} besideOutcome />
        {player.penaltyMs > 0 && <Penalty ms={player.penaltyMs} />}
        {children}
      </PlayerName>
      <span class="score">
        {pace && <small>{pace} · </small>}
        {player.place > 0 && !solo && !ranked && <b>{ordinal(player.place)} </b>}
        <span>{outcome(player)}</span>
      </span>
      <div
        class="track"
        role="progressbar"
        aria-label={nameOf(player)}
        aria-valuetext={player.tally && outcome(player)}
        aria-valuenow={Math.floor(player.progress * 100 + 1e-9)}
      >
        <i style={{ "--progress": player.progress }} />
      </div>
    </div>
  );
});

/** Not CSS variables, which would restyle all that is in a lane each time it is overtaken. */
function placeAt(slot: number, column: number): string {
  return `translate(calc(${column} * (100% + var(--aisle, 0px))), ${slot * 100}%)`;
}
