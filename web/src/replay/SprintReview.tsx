import { useState } from "preact/hooks";
import { fullTitle } from "../kinds/titles";
import { ReportRun } from "../moderation/ReportRun";
import { modeOf } from "../modes";
import { Gallery } from "../players/Gallery";
import { joinLabels } from "../text/format";
import { fullName } from "../text/namesakes";
import { CopyButton } from "../ui/CopyButton";
import type { Run } from "../wire";
import { contendersAt } from "./contenders";
import { span } from "./labels";
import { PlaybackControls, Scrubber } from "./PlaybackControls";
import { Standings } from "./Standings";
import { t } from "./sentences";
import { playThrough, type Split } from "./sprintTimeline";
import { afterMove, lengthOf, ranked } from "./timeline";
import { usePlayhead } from "./usePlayhead";
import type { Scene } from "./useReplay";

/** A finished sprint: each racer's way through its puzzles, and how long each puzzle took them. */
export function SprintReview({ scene, first }: { scene: Scene; first: Run }) {
  const { replay, kind, puzzle } = scene;
  const runs = ranked(replay);
  const playhead = usePlayhead(lengthOf(replay));
  const [chosen, setChosen] = useState(first);
  return (
    <main class="stand sprint-review">
      <section class="card">
        <header>
          <h1>{headline(runs)}</h1>
          <p class="note">
            {joinLabels(modeOf(replay).describeReplay(replay), fullTitle(kind.name), t.date(replay.at))}
          </p>
        </header>
        <PlaybackControls playhead={playhead} run={chosen} />
        <Scrubber playhead={playhead} run={chosen} />
        <Standings runs={runs} chosen={chosen} onChoose={setChosen} />
        <Splits
          splits={playThrough(scene)(chosen).splits}
          onChoose={({ n }) => playhead.seek(afterMove(chosen, n))}
        />
        <CopyButton class="quiet" label={t.copyLink} text={`${location.origin}/replay/${replay.id}`} />
        <ReportRun replay={replay.id} run={chosen} />
      </section>
      <Gallery kind={kind} puzzle={puzzle} players={contendersAt(scene, playhead.moment.at)} />
    </main>
  );
}

function headline(runs: Run[]) {
  const [winner, tied] = runs.filter((run) => run.place === 1);
  if (!winner) return t.sprint.nobodyScored;
  if (tied) return t.deadHeat;
  const name = <bdi>{fullName(winner.player)}</bdi>;
  return (runs.length > 1 ? t.sprint.won : t.sprint.solvedAlone)(name, winner.tally?.score ?? 0);
}

/** A bar for each solved puzzle, as long as it took. A press shows its solution. */
function Splits({ splits, onChoose }: { splits: Split[]; onChoose(split: Split): void }) {
  if (splits.length === 0) return null;
  const longest = Math.max(1, ...splits.map(({ lengthMs }) => lengthMs));
  return (
    <ol class="splits" aria-label={t.sprint.splits}>
      {splits.map((split, i) => (
        <li key={split.n}>
          <button type="button" class="quiet" onClick={() => onChoose(split)}>
            <span>{t.sprint.puzzle(i + 1)}</span>{" "}
            <small>
              {split.puzzle.width}×{split.puzzle.height}
            </small>{" "}
            <i style={{ "--share": split.lengthMs / longest }} /> <b>{span(split.lengthMs)}</b>
          </button>
        </li>
      ))}
    </ol>
  );
}
