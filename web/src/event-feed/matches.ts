import type { Event, Match, Racer } from "../wire";

/** The matches that are being raced in the running stage. A bye is not. */
export function runningMatches({ bracket, round }: Event): Match[] {
  return bracket.find((stage) => stage.round === round)?.matches.filter(({ heat }) => heat) ?? [];
}

/** Finalists beside their opponents, each ranked within their match. `racers` are ranked across all matches. */
export function rankedByMatch(event: Event, racers: Racer[]): Racer[] {
  return runningMatches(event).flatMap((match) => {
    const pair = racers.filter(({ player }) => playsIn(match, player.id));
    return pair.map((racer) => ({ ...racer, rank: pair.some(({ rank }) => rank < racer.rank) ? 2 : 1 }));
  });
}

export function playsIn({ sides }: Match, id: string): boolean {
  return sides.some(({ player }) => player?.id === id);
}

/** What a stage of the finals has decided for the viewer. It is unset if they had no match, or it is undecided. */
export function stageResult({ bracket, you }: Event, round: number) {
  const stage = bracket.find((stage) => stage.round === round);
  const winner = stage?.matches.find((match) => playsIn(match, you.id))?.winner;
  if (!winner) return undefined;
  const won = winner === you.id;
  if (stage === bracket.at(-1)) return won ? "champion" : "runnerUp";
  return won ? "through" : "out";
}
