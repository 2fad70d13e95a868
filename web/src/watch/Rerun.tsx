import { explain } from "../api/errors";
import { Rule } from "../board/Rule";
import { linkTo } from "../browser/router";
import { Gallery } from "../players/Gallery";
import { Lanes } from "../players/Lanes";
import { puzzleName } from "../replay/labels";
import { clock } from "../text/format";
import { OverlayBanner } from "./OverlayPage";
import { OverlayRows, rankedRows } from "./OverlayRows";
import type { OverlayOptions } from "./overlayOptions";
import { t } from "./sentences";
import { useRerun } from "./useRerun";
import type { Schedule } from "./useSchedule";

interface Props {
  id: string;
  schedule: Schedule;
}

/** A finished race on TV, laid out as a live one is. */
export function Rerun({ id, schedule }: Props) {
  const { rerun, failure, paused, setPaused } = useRerun(id, schedule);
  if (!rerun)
    return (
      <p class="note replay-wait" role="status">
        {failure ? explain(failure) : t.loadingReplay}
      </p>
    );
  const { scene, at, players } = rerun;
  return (
    <main class="stand spectating">
      <section class="card">
        <div class="verdict">
          <h1>{scene.replay.counts ? t.replayOfRated : t.replayOfRecent}</h1>
        </div>
        <div class="live">
          <p class="note">{puzzleName(scene)}</p>
          <RerunClock at={at} />
        </div>
        <Lanes players={players} />
        <div class="row even">
          <button type="button" onClick={() => setPaused(!paused)}>
            {paused ? t.play : t.pause}
          </button>
          <button type="button" onClick={schedule.end}>
            {t.skip}
          </button>
        </div>
        <p class="note">
          {t.racedAt(scene.replay.at)} <a {...linkTo(`/replay/${id}`)}>{t.reviewRace}</a>
        </p>
        <Rule kind={scene.kind} />
      </section>
      <Gallery kind={scene.kind} puzzle={scene.puzzle} players={players} />
    </main>
  );
}

export function RerunOverlay({ id, schedule, options }: Props & { options: OverlayOptions }) {
  const { rerun } = useRerun(id, schedule);
  if (!rerun) return null;
  const { scene, at, players } = rerun;
  return (
    <>
      <OverlayBanner title={puzzleName(scene)}>
        <span class="tag rerun-tag">{t.replay}</span>
        {options.clock && <RerunClock at={at} />}
      </OverlayBanner>
      <OverlayRows rows={rankedRows(players)} options={options} kind={scene.kind} puzzle={scene.puzzle} />
    </>
  );
}

function RerunClock({ at }: { at: number }) {
  return (
    <p class="clock">
      <span role="timer" translate={false}>
        {clock(at)}
      </span>
    </p>
  );
}
