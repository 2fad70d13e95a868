import { type Contender, contender } from "../players/contender";
import { movesMade, positionAfter, progressAfter } from "./timeline";
import type { Scene } from "./useReplay";

/** A replay's players as a spectator would have seen them at a time in the race, so with no hint of the result. */
export function contendersAt({ replay, kind, puzzle }: Scene, at: number): Contender[] {
  return replay.runs.map((run, i) => {
    const n = movesMade(run, { at });
    const { board, base } = positionAfter(kind.rules, puzzle, run, n);
    const { status, place, ms, penaltyMs, forfeited } = run;
    return contender({
      ...run.player,
      // A ghost has the id of the person who once made its run, and who may be racing it.
      id: run.ghost ? `ghost${i}` : run.player.id,
      colour: run.colour,
      bot: run.bot,
      ghost: run.ghost,
      progress: progressAfter(run, n),
      board,
      base,
      ...(at >= run.endedMs ? { status, place, ms, penaltyMs, forfeited } : { status: "solving" }),
    });
  });
}
