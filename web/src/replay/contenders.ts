import { type Contender, contender } from "../players/contender";
import type { Run } from "../wire";
import { sprinterAt } from "./sprintTimeline";
import { lengthOf, movesMade, positionAfter, progressAfter } from "./timeline";
import type { Scene } from "./useReplay";

/** A replay's players as a spectator would have seen them at a time in the race, so with no hint of the result. */
export function contendersAt(scene: Scene, at: number): Contender[] {
  return scene.replay.runs.map((run, i) => {
    const n = movesMade(run, { at });
    const { status, ms, penaltyMs, forfeited } = run;
    const stillOpen = run.tally && at < lengthOf(scene.replay); // one who stops early can yet be passed
    const place = stillOpen ? 0 : run.place;
    return contender({
      ...run.player,
      // A ghost has the id of the person who once made its run, and who may be racing it.
      id: run.ghost ? `ghost${i}` : run.player.id,
      colour: run.colour,
      bot: run.bot,
      ghost: run.ghost,
      progress: progressAfter(run, n),
      ...(run.tally ? sprinterAt(scene, run, at) : boardAfter(scene, run, n)),
      ...(at >= run.endedMs ? { status, place, ms, penaltyMs, forfeited } : { status: "solving" }),
    });
  });
}

function boardAfter({ kind, puzzle }: Scene, run: Run, n: number): Partial<Contender> {
  const { board, base } = positionAfter(kind.rules, puzzle, run, n);
  return { board, base };
}
