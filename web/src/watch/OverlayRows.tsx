import type { ComponentChildren } from "preact";
import type { Kind } from "../game/kind";
import type { Puzzle } from "../game/rules";
import { coloured } from "../players/colour";
import { type Contender, puzzleOf } from "../players/contender";
import { Lane } from "../players/Lane";
import { LiveBoard } from "../players/LiveBoard";
import { ranks, standings } from "../players/standings";
import type { OverlayOptions } from "./overlayOptions";

export interface OverlayRow {
  /** `contender` in players/ makes one of an event's racer. */
  player: Contender;
  /** 0 for none yet. Absent in a race of one. */
  rank?: number;
  /** The score in a series or an event. */
  score?: ComponentChildren;
  /** The finish that the player's pace points to, in words. */
  pace?: string;
}

/** A row for each player of one race, the leader first. */
export function rankedRows(players: Contender[]): OverlayRow[] {
  const rankOf = ranks(players);
  return standings(players).map((player) => ({
    player,
    rank: players.length > 1 ? (rankOf.get(player.id) ?? 0) : undefined,
  }));
}

interface Props {
  /** The first in rank first. */
  rows: OverlayRow[];
  options: OverlayOptions;
  /** Needed for boards. */
  kind?: Kind;
  puzzle?: Puzzle;
}

/** The leaders, as a grid of boards or else a list. Each has an opaque card, to be legible over any picture. */
export function OverlayRows({ rows, options, kind, puzzle }: Props) {
  const shown = rows.slice(0, options.rows);
  const boards = options.boards && kind && puzzle && shown.some(({ player }) => player.board !== undefined);
  // A stream is wide, so its grid has about three times as many columns as rows.
  const down = boards ? Math.ceil(Math.sqrt(shown.length / 3) - 0.2) : shown.length;
  const style = {
    "--down": down,
    "--across": Math.ceil(shown.length / Math.max(1, down)),
    "--ratio": puzzle ? puzzle.width / puzzle.height : 1,
  };
  return (
    <ol class={boards ? "racers with-boards" : "racers without-boards"} style={style}>
      {shown.map(({ player, rank, score, pace }) => (
        <li key={player.id} class="card" {...coloured(player.colour)}>
          <Lane player={{ ...player, rating: 0 }} rank={rank} pace={pace} solo={rank === undefined} />
          {options.score && score !== undefined && <b class="points">{score}</b>}
          {boards && player.board !== undefined && (
            <LiveBoard
              kind={kind}
              puzzle={puzzleOf(player, puzzle)}
              board={player.board}
              base={player.base}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
