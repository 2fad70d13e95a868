import { box, centre } from "../board/geometry";
import { Rule } from "../board/Rule";
import { Sheet } from "../board/Sheet";
import { linkTo } from "../browser/router";
import { hintsTaken } from "../players/labels";
import { clock } from "../text/format";
import type { Run } from "../wire";
import { puzzleName } from "./labels";
import { RaceGhost } from "./RaceGhost";
import { t } from "./sentences";
import type { Scene } from "./useReplay";

/** An invitation to race a run. It shows none of the puzzle's clues. */
export function Challenge({ scene, run }: { scene: Scene; run: Run }) {
  const { replay, kind } = scene;
  const hints = run.hintsAtMs.length;
  return (
    <main class="challenge">
      <div class="card">
        <Sheet size={{ width: 3, height: 3 }}>
          <rect class="outline" {...box([1, 1, 1, 1], 2.75)} rx="4" />
          <text class="number" {...centre([1, 1])} dy="0.35em">
            ?
          </text>
        </Sheet>
        <h1>{t.canYouBeat(<bdi>{run.player.name}</bdi>)}</h1>
        <p>
          <span class="clock">{clock(run.ms, true)}</span>
          {puzzleName(scene)}
          {hints > 0 && <small>{t.withHints(hintsTaken({ hints, penaltyMs: run.penaltyMs }))}</small>}
        </p>
        <p class="note">
          {t.challengeTerms} {run.penaltyMs > 0 && t.penaltyIncluded(clock(run.ms - run.penaltyMs, true))}
        </p>
        <RaceGhost replay={replay} run={run} />
        <Rule kind={kind} />
        <a {...linkTo(`/learn/${kind.name}`)}>{t.learnFirst(kind.title)}</a>
      </div>
    </main>
  );
}
