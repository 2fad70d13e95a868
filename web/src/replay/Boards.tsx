import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Coordinates } from "../board/hint/Coordinates";
import type { Highlight } from "../board/Marks";
import { Drawing } from "../board/Sheet";
import { coloured } from "../players/colour";
import { ordinal, percent } from "../text/format";
import type { Run } from "../wire";
import { howItStopped } from "./labels";
import { RunName } from "./RunName";
import { t } from "./sentences";
import { type Moment, movesMade, positionAfter, progressAfter } from "./timeline";
import type { Scene } from "./useReplay";

interface Props {
  scene: Scene;
  runs: Run[];
  moment: Moment;
  chosen?: Run;
  /** Drawn on the chosen run's board. */
  highlight?: Highlight;
  /** Keeps cells legible, even if the board must then be scrolled. */
  enlarged?: boolean;
  onChoose?(run: Run): void;
}

/** Runs' boards as they stood at a moment, as large as their stage allows. */
export function Boards({ scene, runs, moment, chosen, highlight, enlarged, onChoose }: Props) {
  const { width, height } = scene.puzzle;
  const stage = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const view = stage.current;
    const target = view?.querySelector(".outlined") ?? view?.querySelector(".chosen");
    if (!view || !target) return;
    // scrollIntoView would move the page as well.
    const [outer, inner] = [view.getBoundingClientRect(), target.getBoundingClientRect()];
    view.scrollBy(
      inner.x + inner.width / 2 - outer.x - outer.width / 2,
      inner.y + inner.height / 2 - outer.y - outer.height / 2,
    );
  }, [chosen, highlight, enlarged]);
  return (
    <section
      ref={stage}
      class={enlarged ? "replay-boards enlarged" : "replay-boards"}
      aria-label={t.boards}
      tabIndex={enlarged || runs.length > 2 ? 0 : undefined}
      style={{ "--ratio": width / height, "--columns": width, "--boards": runs.length }}
    >
      <div>
        {runs.map((run) => (
          <BoardFigure
            key={scene.replay.runs.indexOf(run)}
            scene={scene}
            run={run}
            n={movesMade(run, moment)}
            over={moment.at >= run.endedMs}
            chosen={run === chosen && runs.length > 1}
            highlight={run === chosen ? highlight : undefined}
            onChoose={onChoose}
          />
        ))}
      </div>
    </section>
  );
}

type BoardFigureProps = Pick<Props, "scene" | "highlight" | "onChoose"> & {
  run: Run;
  n: number;
  over: boolean;
  chosen: boolean;
};

function BoardFigure({
  scene: { replay, kind, puzzle },
  run,
  n,
  over,
  chosen,
  highlight,
  onChoose,
}: BoardFigureProps) {
  const { board, base } = positionAfter(kind.rules, puzzle, run, n);
  const before = positionAfter(kind.rules, puzzle, run, Math.max(0, n - 1)).board;
  const drawing = useMemo(() => {
    // A hint has an outline of its own.
    const lastMove = highlight ? undefined : kind.changedCells(puzzle, before, board);
    return (
      <Drawing
        kind={kind}
        puzzle={puzzle}
        board={board}
        base={base}
        highlight={highlight}
        lastMove={lastMove}
      />
    );
  }, [kind, puzzle, before, board, base, highlight]);
  const solved = n === run.moves.length && run.place > 0;
  const place = replay.runs.length > 1 ? ordinal(run.place) : t.solved;
  const standing = over && run.status === "gave_up" ? howItStopped(run) : percent(progressAfter(run, n));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a short cut for pointers; the keyboard has the list of results
    <figure
      class={chosen ? "chosen" : undefined}
      onClick={onChoose && (() => onChoose(run))}
      {...coloured(run.colour)}
    >
      <div class="drawing">
        {drawing}
        {highlight && <Coordinates size={puzzle} cells={highlight.cells} />}
      </div>
      <figcaption>
        <RunName run={run} />
        {!!base && !solved && <b class="trial-note">{t.inTrial}</b>}
        <span class="score">{solved ? <b>{place}</b> : standing}</span>
      </figcaption>
    </figure>
  );
}
