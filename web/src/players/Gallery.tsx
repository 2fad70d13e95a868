import { useMemo, useState } from "preact/hooks";
import { Drawing } from "../board/Sheet";
import type { Kind } from "../game/kind";
import type { Puzzle } from "../game/rules";
import { ordinal } from "../text/format";
import { Icon } from "../ui/Icon";
import type { Player } from "../wire";
import { nameOf } from "./Name";
import { PlayerName } from "./PlayerName";
import { t } from "./sentences";
import { outcome } from "./standings";

interface Scene {
  kind: Kind;
  puzzle: Puzzle;
  you?: string;
}

/** Every board that the server has sent, side by side or one enlarged. Without any, the bare puzzle and why. */
export function Gallery({ players, rated, ...scene }: Scene & { players: Player[]; rated?: boolean }) {
  const [chosen, choose] = useState<string>();
  const shown = players.filter((player) => player.board !== undefined);
  const enlarged = shown.length > 1 ? shown.find(({ id }) => id === chosen) : undefined;
  return (
    <section class="gallery" aria-label={t.boards} data-crowd={enlarged ? "one" : crowd(shown.length)}>
      {shown.map((player) => (
        <BoardFigure
          key={player.id}
          {...scene}
          player={player}
          enlarged={player === enlarged}
          alone={shown.length === 1}
          onPress={shown.length > 1 ? () => choose(player === enlarged ? undefined : player.id) : undefined}
        />
      ))}
      {shown.length === 0 && (
        <figure>
          <Drawing {...scene} board={scene.kind.rules.empty(scene.puzzle)} />
          <figcaption class="callout">{rated ? t.boardsHiddenWhileRated : t.boardsHiddenByHost}</figcaption>
        </figure>
      )}
    </section>
  );
}

function crowd(boards: number): string | undefined {
  if (boards > 4) return "large";
  if (boards > 2) return "small";
  return boards === 2 ? "pair" : undefined;
}

function BoardFigure(props: Scene & { player: Player; enlarged: boolean; alone: boolean; onPress?(): void }) {
  const { kind, puzzle, player, enlarged, onPress } = props;
  const { board } = player;
  const drawing = useMemo(() => <Drawing kind={kind} puzzle={puzzle} board={board} />, [kind, puzzle, board]);
  return (
    <figure class={enlarged ? "enlarged" : undefined}>
      {onPress ? (
        <button
          type="button"
          aria-label={t.enlargeBoard(nameOf(player))}
          aria-pressed={enlarged}
          onClick={onPress}
        >
          {drawing}
          <Icon name={enlarged ? "minus" : "plus"} />
        </button>
      ) : (
        drawing
      )}
      <figcaption>
        <PlayerName player={{ ...player, rating: 0 }} you={props.you} />
        <span class="score">
          {player.place > 0 && !props.alone ? <b>{ordinal(player.place)}</b> : outcome(player)}
        </span>
      </figcaption>
    </figure>
  );
}
