import { hintsTaken } from "../players/labels";
import { joinLabels } from "../text/format";
import { fullName } from "../text/namesakes";
import { DrillLink } from "../training/DrillLink";
import { wordsFor } from "../training/techniques";
import { CopyButton } from "../ui/CopyButton";
import type { Replay, Run } from "../wire";
import { type Finding, findingsOf } from "./findings";
import { MarkIcon } from "./Mark";
import { RaceGhost, raceable } from "./RaceGhost";
import { t } from "./sentences";

interface Props {
  replay: Replay;
  run: Run;
  studied?: Finding;
  onStudy(finding: Finding): void;
}

/** Where one run lost its time, and the way to race it. */
export function RunReview({ replay, run, studied, onStudy }: Props) {
  const findings = findingsOf(run);
  const hints = run.hintsAtMs.length;
  const facts = joinLabels(
    t.moves(run.moves.length),
    hints > 0 && hintsTaken({ hints, penaltyMs: run.penaltyMs }),
    run.moves.length > 0 && !run.mistake && t.noMistake,
    run.stalls.length === 0 && t.noStall,
  );
  return (
    <section class="card run-review" aria-label={t.review}>
      <header>
        <h2>{t.runOf(<bdi>{fullName(run.player)}</bdi>)}</h2>
        <p class="note">{facts}</p>
      </header>
      {findings.length > 0 && (
        <ul>
          {findings.map((finding, i) => (
            <li key={i}>
              <button type="button" aria-current={finding === studied} onClick={() => onStudy(finding)}>
                <MarkIcon type={finding.type} />
                <span>
                  {finding.title}
                  <small>
                    {finding.detail} {wayForward(replay.settings.kind, finding)}
                  </small>
                </span>
              </button>
              {finding.drill && <DrillLink kind={replay.settings.kind} technique={finding.drill} />}
            </li>
          ))}
        </ul>
      )}
      {raceable(run) && (
        <footer>
          <RaceGhost key={replay.runs.indexOf(run)} replay={replay} run={run} />
          <CopyButton
            class=""
            label={t.copyChallenge}
            text={`${location.origin}/replay/${replay.id}?ghost=${replay.runs.indexOf(run)}`}
          />
          <p class="note">{t.challengeHelp}</p>
        </footer>
      )}
    </section>
  );
}

function wayForward(kind: string, { type, hint }: Finding): string {
  if (type !== "stall" || !hint) return "";
  if (hint.technique === "mistake") return t.mistakeOnBoard;
  if (hint.technique === "reveal") return t.noSimpleStep;
  return t.nextStep(wordsFor(kind, hint.technique).title);
}
