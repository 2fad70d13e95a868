import { useCallback, useState } from "preact/hooks";
import { useSize } from "../browser/useSize";
import type { Kind } from "../game/kind";
import type { Puzzle } from "../game/rules";
import { BoardTile } from "./BoardTile";
import type { Contender } from "./contender";
import { t } from "./sentences";
import { ranks } from "./standings";
import { tile } from "./tiling";

interface Props {
  kind: Kind;
  puzzle: Puzzle;
  /** In the order in which their boards stand. Those without a board are left out. */
  players: Contender[];
  you?: string;
}

/** With more boards than this, even a racer's results take the whole width of the window. */
const FEW = 4;

/** Boards that fill the gallery's width and the height in `--gallery-height`, evenly or with one enlarged. */
export function Gallery({ kind, puzzle, players, you }: Props) {
  const [chosen, choose] = useChosenPlayer();
  const [space, size] = useSize<HTMLDivElement>();
  const shown = players.filter((player) => player.board !== undefined);
  const several = shown.length > 1;
  const enlarged = several ? shown.findIndex(({ id }) => id === chosen) : -1;
  const { tiles, height } = tile(shown.length, puzzle.width / puzzle.height, size, enlarged);
  const rankOf = ranks(players);
  const toggle = useCallback(
    (id: string) => {
      choose(id === chosen ? undefined : id);
      // The enlarged board goes to the top, which in a long gallery may be out of sight.
      if (id !== chosen) space.current?.scrollIntoView({ block: "nearest" });
    },
    [chosen],
  );
  return (
    <section class={!you || players.length > FEW ? "gallery wide" : "gallery"} aria-label={t.boards}>
      <div ref={space} class="gallery-space" />
      <div style={{ height: `${height}px` }}>
        {size.width > 0 &&
          shown.map((player, i) => (
            <BoardTile
              key={player.id}
              kind={kind}
              puzzle={puzzle}
              player={player}
              you={you}
              rank={several ? rankOf.get(player.id) : undefined}
              enlarged={i === enlarged}
              onPress={several ? toggle : undefined}
              {...(tiles[i] ?? { x: 0, y: 0, width: 0 })}
            />
          ))}
      </div>
    </section>
  );
}

/** Kept outside the component, since results and each rematch mount a new gallery on the same page. */
let lastChoice: { page: string; player?: string } | undefined;

function useChosenPlayer() {
  const page = location.pathname;
  const [chosen, setChosen] = useState(lastChoice?.page === page ? lastChoice.player : undefined);
  const choose = (player?: string) => {
    lastChoice = { page, player };
    setChosen(player);
  };
  return [chosen, choose] as const;
}
