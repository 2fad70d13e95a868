// An event's plan as it is being edited: its name, its finals and the rounds that are not yet played.

import { kinds } from "../kinds";
import { fittingLimit } from "../setup/timeLimit";
import type { Event, EventChange, ListedPuzzle, RoundPlan, Settings, Shape } from "../wire";

export const MAX_ROUNDS = 50;
export const finalsSizes = [0, 2, 4, 8];

export interface PlannedRound {
  /** Tells the rounds apart as they move. */
  key: number;
  /** The server's, for a round that the event already has. */
  id?: number;
  settings: Settings;
  /** Set for an imported puzzle. */
  imported?: Shape;
  /** Its record, until the server has it. */
  puzzle?: unknown;
}

export interface Plan {
  name: string;
  rounds: PlannedRound[];
  finalists: number;
  /** What is in the field for a list of puzzles, and is not yet rounds. */
  pasted: string;
  /** The rounds are still the suggested ones, so a pasted list replaces them. */
  suggested?: boolean;
}

const warmUp: Settings = {
  kind: kinds[0].name,
  size: 6,
  difficulty: "easy",
  limitSeconds: 300,
  hideBoards: false,
  hintSeconds: 0,
  bestOf: 0,
  listed: false,
};

/** Three short rounds that newcomers can finish, and that fit in a lesson. */
export function suggestedPlan(): Plan {
  const settings = [
    warmUp,
    { ...warmUp, size: 7 },
    { ...warmUp, size: 8, difficulty: "medium", limitSeconds: 600 },
  ];
  const rounds = settings.map((settings, key) => ({ key, settings }));
  return { name: "", rounds, finalists: 0, pasted: "", suggested: true };
}

export function planOf({ name, finalists, rounds }: Event): Plan {
  const planned = rounds.filter(({ phase, stage }) => phase === "planned" && !stage);
  return {
    name,
    finalists,
    pasted: "",
    rounds: planned.map(({ id, settings, imported }, key) => ({ key, id, settings, imported })),
  };
}

/** A stored plan, unless it is damaged or has another release's shape. */
export function validPlan(stored: unknown): Plan | undefined {
  const { name, rounds, finalists = -1, pasted } = (stored ?? {}) as Partial<Plan>;
  const isRound = (round?: Partial<PlannedRound>) =>
    typeof round?.key === "number" &&
    typeof round.settings?.kind === "string" &&
    typeof round.settings.difficulty === "string";
  const hasTexts = typeof name === "string" && typeof pasted === "string";
  const valid = hasTexts && finalsSizes.includes(finalists) && Array.isArray(rounds) && rounds.every(isRound);
  return valid ? (stored as Plan) : undefined;
}

function freeKey(rounds: PlannedRound[]): number {
  return Math.max(-1, ...rounds.map(({ key }) => key)) + 1;
}

export function moved(rounds: PlannedRound[], from: number, to: number): PlannedRound[] {
  const round = rounds[from];
  if (!round || !rounds[to]) return rounds;
  return rounds.toSpliced(from, 1).toSpliced(to, 0, round);
}

/** Inserts a generated round. It takes the settings of the nearest generated round before it. */
export function withGenerated(rounds: PlannedRound[], at = rounds.length): PlannedRound[] {
  const model = rounds.slice(0, at).findLast(({ imported }) => !imported);
  return rounds.toSpliced(at, 0, { key: freeKey(rounds), settings: model?.settings ?? warmUp });
}

const sprintSeconds = 180;

/** Turns a round into a sprint, with the terms that the server gives one, or back. */
export function withSprint(settings: Settings, sprint: boolean): Settings {
  if (!sprint) return { ...settings, sprint: undefined, limitSeconds: warmUp.limitSeconds };
  return {
    ...settings,
    sprint,
    limitSeconds: sprintSeconds,
    untimed: false,
    hintSeconds: 0,
    boardDelaySeconds: 0,
  };
}

export function withImported(rounds: PlannedRound[], puzzles: ListedPuzzle[]): PlannedRound[] {
  const firstKey = freeKey(rounds);
  const imported = puzzles.map(({ kind, shape, puzzle }, i) => ({
    key: firstKey + i,
    settings: { ...warmUp, kind, size: 0, limitSeconds: fittingLimit(shape) },
    imported: shape,
    puzzle,
  }));
  return [...rounds, ...imported];
}

export function roundPlans(rounds: PlannedRound[]): RoundPlan[] {
  return rounds.map(({ id, settings, puzzle }) => ({ ...settings, id, puzzle }));
}

/** Drops the rounds that were started or removed, perhaps by a co-organiser, since the editing began. */
export function stillPlanned(plan: Plan, event: Event): Plan {
  const ids = planOf(event).rounds.map(({ id }) => id);
  return { ...plan, rounds: plan.rounds.filter(({ id }) => id === undefined || ids.includes(id)) };
}

/** Only what differs, since the server refuses any rounds or finals once the finals have begun. */
export function changeFrom(before: Plan, after: Plan): EventChange {
  const change: EventChange = {};
  const rounds = roundPlans(after.rounds);
  if (after.name !== before.name) change.name = after.name;
  if (after.finalists !== before.finalists) change.finalists = after.finalists;
  if (JSON.stringify(rounds) !== JSON.stringify(roundPlans(before.rounds))) change.rounds = rounds;
  return change;
}
