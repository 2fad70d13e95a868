import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWalk } from "../board/hint/useWalk";
import { tutorFor } from "../kinds/tutors";
import { ReportRun } from "../moderation/ReportRun";
import { modeOf } from "../modes";
import { RecordExport } from "../puzzlefile/RecordExport";
import { joinLabels } from "../text/format";
import { fullName } from "../text/namesakes";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import type { Replay, Run } from "../wire";
import { Boards } from "./Boards";
import type { Finding } from "./findings";
import { Graph, Legend } from "./Graph";
import { puzzleName } from "./labels";
import { PlaybackControls, Scrubber } from "./PlaybackControls";
import { RunReview } from "./RunReview";
import { Standings } from "./Standings";
import { StudyRemark } from "./StudyRemark";
import { t } from "./sentences";
import { lengthOf, onShow, ranked } from "./timeline";
import { usePlayhead } from "./usePlayhead";
import type { Scene } from "./useReplay";

/** A board with more cells than this is too fine to read whole on the stage. */
const LEGIBLE_CELLS = 225;

/** A finished race: its result, its replay, its graph and each run's review. */
export function Review({ scene, first }: { scene: Scene; first: Run }) {
  const { replay, puzzle } = scene;
  const runs = ranked(replay);
  const playhead = usePlayhead(lengthOf(replay));
  const [chosen, setChosen] = useState(first);
  const [enlarged, setEnlarged] = useState(false);
  const [picked, setPicked] = useState<Finding>();
  // A finding's marks are true of one board only, so they go as soon as the playhead moves.
  const studied = picked?.moment === playhead.moment && picked.run === chosen ? picked : undefined;
  const walk = useWalk(studied?.hint, tutorFor(scene.kind));
  const fine = puzzle.width * puzzle.height > LEGIBLE_CELLS;

  const stage = useRef<HTMLDivElement>(null);
  const study = (finding: Finding) => {
    setChosen(finding.run);
    setPicked(finding);
    playhead.seek(finding.moment);
    if (fine || runs.length > (innerWidth < 760 ? 1 : 3)) setEnlarged(true);
  };
  useLayoutEffect(() => {
    if (studied) stage.current?.scrollIntoView({ block: "nearest" });
  }, [studied]);

  return (
    <main class="study">
      <header>
        <h1>{headline(runs)}</h1>
        <p class="note">
          {joinLabels(
            describeRace(replay),
            puzzleName(scene),
            replay.settings.untimed && t.untimed,
            t.date(replay.at),
          )}
        </p>
        <CopyButton class="copy" label={t.copyLink} text={`${location.origin}/replay/${replay.id}`} />
      </header>
      <div class="study-replay">
        <div ref={stage}>
          <Boards
            scene={scene}
            runs={enlarged ? [chosen] : onShow(runs, puzzle, chosen)}
            moment={playhead.moment}
            chosen={chosen}
            highlight={walk?.highlight}
            enlarged={enlarged}
            onChoose={setChosen}
          />
          <StudyRemark studied={studied} walk={walk}>
            {(runs.length > 1 || fine) && (
              <button type="button" class="quiet" onClick={() => setEnlarged(!enlarged)}>
                <Icon name={enlarged ? "minus" : "fit"} />
                {enlarged ? t.showAll : t.enlarge}
              </button>
            )}
          </StudyRemark>
        </div>
        <section class="card" aria-label={t.replay}>
          <PlaybackControls playhead={playhead} run={chosen} />
          <Graph runs={runs} chosen={chosen} playhead={playhead} onStudy={study} />
          <Scrubber playhead={playhead} run={chosen} />
          <Legend runs={runs} chosen={chosen} />
        </section>
      </div>
      <div class="study-runs">
        <Standings runs={runs} chosen={chosen} onChoose={setChosen} />
        <RunReview replay={replay} run={chosen} studied={studied} onStudy={study} />
        <ReportRun replay={replay.id} run={chosen} />
        <RecordExport puzzle={puzzle} daily={replay.daily} />
      </div>
    </main>
  );
}

function headline(runs: Run[]) {
  const [winner, ...tied] = runs.filter((run) => run.place === 1);
  if (!winner) return unsolvedHeadline(runs);
  if (tied.length > 0) return t.deadHeat;
  const name = <bdi>{fullName(winner.player)}</bdi>;
  return runs.length > 1 ? t.won(name, winner.ghost) : t.solvedAlone(name, winner.ghost);
}

function unsolvedHeadline(runs: Run[]) {
  if (runs.length === 1) return t.notSolved;
  const survivor = runs.find((run) => run.ending === "outlasted");
  if (survivor) return t.outlasted(<bdi>{fullName(survivor.player)}</bdi>);
  return runs.some((run) => run.ending === "draw") ? t.draw : t.nobodySolved;
}

function describeRace(replay: Replay): string {
  if (replay.runs.some((run) => run.ghost)) return t.ghostRace;
  const voided = replay.runs.some((run) => run.void);
  const race = modeOf(replay).describeReplay({ ...replay, counts: replay.counts && !voided });
  return joinLabels(race, voided && t.voided);
}
