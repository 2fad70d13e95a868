import { count } from "../game/report";
import { hintsTaken } from "../players/standings";
import { CopyButton } from "../ui/CopyButton";
import type { Replay, Run } from "../wire";
import { type Finding, findingsOf } from "./findings";
import { RaceGhost, raceable } from "./Ghost";
import { MarkIcon } from "./Mark";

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
  const facts = [
    count(run.moves.length, "move"),
    hints > 0 && hintsTaken({ hints, penaltyMs: run.penaltyMs }),
    run.moves.length > 0 && !run.mistake && "no wrong move",
    run.stalls.length === 0 && "no stall",
  ];
  return (
    <section class="card run-review" aria-label="Review">
      <header>
        <h2>
          <bdi>{run.player.name}</bdi>’s run
        </h2>
        <p class="note">{facts.filter(Boolean).join(" · ")}</p>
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
                    {finding.detail} {available(finding)}
                  </small>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {raceable(run) && (
        <footer>
          <RaceGhost key={replay.runs.indexOf(run)} replay={replay} run={run} />
          <CopyButton
            class=""
            label="Copy challenge link"
            text={`${location.origin}/replay/${replay.id}?ghost=${replay.runs.indexOf(run)}`}
          />
          <p class="note">A challenge link shows a friend the time to beat, and not the puzzle.</p>
        </footer>
      )}
    </section>
  );
}

function available({ type, hint }: Finding): string {
  if (type !== "stall" || !hint) return "";
  if (hint.technique === "mistake") return "A wrong move was on the board.";
  if (hint.technique === "reveal") return "No simple step was left.";
  return `Next step: “${hint.technique.replaceAll("-", " ")}”.`;
}
