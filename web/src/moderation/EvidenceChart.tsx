import { decimalSeconds } from "../text/format";
import type { Evidence } from "../wire";
import { t } from "./sentences";

/** Why a run was flagged: its moves over time. It shows nothing of the puzzle, so it suits today's daily too. */
export function EvidenceChart({ evidence }: { evidence: Evidence }) {
  const { tooFast, moves, rhythm } = evidence;
  const whole = decimalSeconds(evidence.endedMs, 1);
  const tallest = Math.max(...rhythm);
  return (
    <figure class="evidence">
      <figcaption>
        {tooFast
          ? t.tooFast(moves, whole)
          : t.burst(moves, decimalSeconds(Math.max(10, evidence.burstMs), 2), whole)}
      </figcaption>
      <svg
        viewBox={`0 0 ${rhythm.length} ${tallest}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t.rhythm}
      >
        {rhythm.map((count, i) => (
          <rect key={i} x={i + 0.1} y={tallest - count} width={0.8} height={count} />
        ))}
      </svg>
      <p class="axis">
        <small>{decimalSeconds(0, 0)}</small>
        <small>{whole}</small>
      </p>
      {!tooFast && <p class="note">{t.burstCaution}</p>}
    </figure>
  );
}
