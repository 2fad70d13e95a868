import { ordinal } from "../text/format";
import type { Player } from "../wire";
import { Absence } from "./Absence";
import { coloured } from "./colour";
import { nameOf } from "./Name";
import { Penalty } from "./Penalty";
import { PlayerName } from "./PlayerName";
import { t } from "./sentences";
import { outcome, projection, standings } from "./standings";

interface Props {
  players: Player[];
  you?: string;
  /** The time since the reveal. With it, each lane shows the finish that its pace points to. */
  elapsedMs?: number;
  /** Names link to profiles. */
  linked?: boolean;
  /** Whether the race has only one player, so that a place means nothing. Default: whether there is one lane. */
  solo?: boolean;
}

/**
 * A lane for each player: the viewer's first, then the rest by standing, scrolling when there are many.
 * The markup keeps its order and a lane is moved by a transform, so that overtaking glides.
 */
export function Lanes({ players, you, solo = players.length === 1, ...rest }: Props) {
  const shared = { ...rest, solo };
  const mine = players.find((player) => player.id === you);
  const rivals = players.filter((player) => player !== mine);
  const order = standings(rivals);
  return (
    <section class="lanes" aria-label={t.progress}>
      {mine && <Lane player={mine} mine {...shared} />}
      <div class="rivals" tabIndex={rivals.length > 2 ? 0 : undefined}>
        <div style={{ "--count": rivals.length }}>
          {rivals.map((player) => (
            <Lane key={player.id} player={player} slot={order.indexOf(player)} {...shared} />
          ))}
        </div>
      </div>
    </section>
  );
}

type LaneProps = Omit<Props, "players"> & { player: Player; mine?: boolean; slot?: number };

function Lane({ player, mine, slot = 0, elapsedMs = 0, linked, solo }: LaneProps) {
  const pace = projection(player, elapsedMs);
  const idle = player.status !== "solved" && (player.away || player.status === "gave_up");
  return (
    <div
      class={`lane${mine ? " mine" : ""}${idle ? " idle" : ""}`}
      style={{ "--slot": slot, "--progress": player.progress }}
      {...coloured(player.colour)}
    >
      <PlayerName player={player} you={mine ? player.id : undefined} link={linked ? "new-tab" : undefined}>
        <Absence of={player} besideOutcome />
        {player.penaltyMs > 0 && <Penalty ms={player.penaltyMs} />}
      </PlayerName>
      <span class="score">
        {pace && <small>{pace} · </small>}
        {player.place > 0 && !solo && <b>{ordinal(player.place)} </b>}
        <span>{outcome(player)}</span>
      </span>
      <div
        class="track"
        role="progressbar"
        aria-label={nameOf(player)}
        aria-valuenow={Math.floor(player.progress * 100 + 1e-9)}
      >
        <i />
      </div>
    </div>
  );
}
