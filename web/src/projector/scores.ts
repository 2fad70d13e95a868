import type { Event, Result, Round, Standing } from "../wire";

export function resultIn({ results }: Standing, round?: Round): Result | undefined {
  return round?.void ? undefined : results.find((result) => result.round === round?.number);
}

/** Those who took the first three places of a round, the fastest first. */
export function fastestIn(standings: Standing[], round: Round): { standing: Standing; result: Result }[] {
  const solvers = standings.flatMap((standing) => {
    const result = resultIn(standing, round);
    return result?.place && result.place <= 3 ? [{ standing, result }] : [];
  });
  return solvers.sort((a, b) => (a.result.place ?? 0) - (b.result.place ?? 0)).slice(0, 3);
}

type Score = Pick<Standing, "points" | "solved" | "ms">;

/** The server's order: more points, then more puzzles solved, then less time. */
function compareScores(a: Score, b: Score): number {
  return b.points - a.points || b.solved - a.solved || a.ms - b.ms;
}

function scoreBefore(standing: Standing, round: Round): Score {
  const result = resultIn(standing, round);
  if (!result?.place) return standing;
  return {
    points: standing.points - (result.points ?? 0),
    solved: standing.solved - 1,
    ms: standing.ms - (result.ms ?? 0),
  };
}

/**
 * How many places each entrant rose in `round`, by id. It is empty where that would mislead: with only a part
 * of the standings, in the finals, and after the first round that scored.
 */
export function movementIn(event: Event, round: Round): Map<string, number> {
  const movement = new Map<string, number>();
  if (round.stage || event.standings.length < event.entrants) return movement;
  const before = event.standings.map((standing) => ({ standing, score: scoreBefore(standing, round) }));
  if (before.every(({ score }) => score.points === 0)) return movement;
  before.sort((a, b) => compareScores(a.score, b.score));
  let rank = 1;
  for (const [i, { standing, score }] of before.entries()) {
    const above = before[i - 1];
    if (above && compareScores(above.score, score) !== 0) rank = i + 1;
    // Those who have not scored share the last place, which sinks whenever somebody else scores.
    if (standing.points > 0) movement.set(standing.player.id, rank - standing.rank);
  }
  return movement;
}
