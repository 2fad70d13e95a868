import { range } from "../game/cells";
import { clock } from "../text/format";
import type { Run } from "../wire";
import { counted } from "./words";

const blocks = "▁▂▃▄▅▆▇█";
const steps = 12;

/** Progress at the end of each twelfth of a run. It says when the player got on, and never where. */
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
  title: string;
  number: number;
  ms: number;
  hints: number;
  ranked: boolean;
  streak: number;
  pace?: string;
  link: string;
}

export function shareText({ title, number, ms, hints, ranked, streak, pace, link }: Solve): string {
  const facts = [clock(ms, true), hints ? counted(hints, "hint") : "no hints"];
  if (!ranked) facts.push("unranked");
  else if (streak > 1) facts.push(`${streak}-day streak`);
  return [`Gridrace #${number} · ${title}`, facts.join(" · "), pace, link].filter(Boolean).join("\n");
}
