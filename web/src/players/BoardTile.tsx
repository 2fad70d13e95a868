import type { Kind } from "../game/kind";
import { judged } from "../game/report";
import type { Puzzle } from "../game/rules";
import { ordinal, percent } from "../text/format";
import { Icon } from "../ui/Icon";
import { memo } from "../ui/memo";
import { coloured } from "./colour";
import { type Contender, puzzleOf } from "./contender";
import { LiveBoard } from "./LiveBoard";
import { outcome } from "./labels";
import { nameOf } from "./Name";
import { PlayerName } from "./PlayerName";
import { t } from "./sentences";
import { captionHeight, type Tile } from "./tiling";

interface Props extends Tile {
  kind: Kind;
  puzzle: Puzzle;
  player: Contender;
  you?: string;
  rank?: number;
  enlarged: boolean;
  onPress?(player: string): void;
}

/** Under this width in pixels, a caption has room for little but the name. */
const NARROW = 230;

/** One board of a gallery, over its player's progress and name. */
export const BoardTile = memo((props: Props) => {
  const { kind, player, rank, enlarged, onPress, width } = props;
  const puzzle = puzzleOf(player, props.puzzle);
  const board = <LiveBoard kind={kind} puzzle={puzzle} board={player.board} base={player.base} />;
  const broken = judged(kind.rules, puzzle, player.board).violations.length;
  const narrow = width < NARROW;
  const style = {
    width: `${width}px`,
    translate: `${Math.round(props.x)}px ${Math.round(props.y)}px`,
  };
  // On the figure, a change of these variables would restyle every element of the board.
  const captionStyle = { "--caption": `${captionHeight(width)}px`, "--progress": player.progress };
  return (
    <figure class={narrow ? "narrow" : undefined} style={style} {...coloured(player.colour)}>
      {onPress ? (
        <button
          type="button"
          aria-label={t.enlargeBoard(nameOf(player))}
          aria-pressed={enlarged}
          onClick={() => onPress(player.id)}
        >
          {board}
          <Icon name={enlarged ? "minus" : "plus"} />
        </button>
      ) : (
        board
      )}
      <figcaption style={captionStyle}>
        <PlayerName player={{ ...player, rating: 0 }} you={props.you} />
        {broken > 0 && <span class="spoken">{t.brokenRules(broken)}</span>}
        <span class={narrow && !player.tally ? "spoken" : "score"}>
          {player.status === "unfinished" && !player.tally ? percent(player.progress) : outcome(player)}
        </span>
        {rank !== undefined && (
          <b class="standing" data-place={player.place}>
            {narrow ? rank : ordinal(rank)}
          </b>
        )}
      </figcaption>
    </figure>
  );
});
