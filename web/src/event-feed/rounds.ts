import { clock } from "../text/format";
import type { Event, Round } from "../wire";
import { t } from "./sentences";

/** A stage of the finals, by how many players it starts with. */
export function stageTitle(players: number): string {
  if (players > 4) return t.quarterFinals;
  return players > 2 ? t.semiFinals : t.final;
}

/** "Round 2 of 5", or "Semi-finals". */
export function roundTitle(event: Event, round: Round): string {
  if (round.stage) return stageTitle(round.stage);
  return t.roundOf(round.number, event.rounds.filter(({ stage }) => !stage).length);
}

/** The round that is running, or else the last to be played. */
export function latestRound(event: Event): Round | undefined {
  return event.rounds.find(({ number }) => number === event.round);
}

export function nextRound(event: Event): Round | undefined {
  return event.rounds.find(({ phase }) => phase === "planned");
}

/** What a place was won by: a sprint's score, or else the time. */
export function resultFigure({ ms = 0, score }: { ms?: number; score?: number }): string {
  return score ? t.solvedCount(score) : clock(ms, true);
}
