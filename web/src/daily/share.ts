import { range } from "../game/cells";
import { clock, joinLabels } from "../text/format";
import type { Run } from "../wire";
import { sentencesFor } from "./period";

const blocks = "▁▂▃▄▅▆▇█";
const steps = 12;

/** Progress at the end of each twelfth of a run. It shows when the player advanced, and nothing of the solution. */
export function pace({ moves, endedMs }: Pick<Run, "moves" | "endedMs">): string {
  return range(steps)
    .map((step) => {
      const made = moves.filter((move) => move.atMs * steps <= endedMs * (step + 1));
      // The last move may be stamped after the end, which is credited with the round trip.
      const progress = (step === steps - 1 ? moves : made).at(-1)?.progress ?? 0;
      return blocks.charAt(Math.floor(progress * (blocks.length - 1)));
    })
    .join("");
}

interface Solve {
  /** The series. */
  id?: string;
  title: string;
  number: number;
  ms: number;
  hints: number;
  ranked: boolean;
  streak: number;
  pace?: string;
  link: string;
}

export function shareText({ id, title, number, ms, hints, ranked, streak, pace, link }: Solve): string {
  const t = sentencesFor(id);
  const facts = joinLabels(
    clock(ms, true),
    t.shared.hints(hints),
    ranked ? streak > 1 && t.sharedStreak(streak) : t.shared.unranked,
  );
  return [t.sharedHeading(number, title), facts, pace, link].filter(Boolean).join("\n");
}
