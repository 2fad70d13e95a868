import { kindNamed, kinds } from "../kinds";
import type { Kind as ServerKind, Settings } from "../wire";
import { defaultLimit, usualLimitSeconds } from "./timeLimit";

export const difficulties = ["easy", "medium", "hard", "expert"];

/** Whether the server generates a kind at this difficulty and size. */
export function isOffered(difficulty: string, size: number, serverKind?: ServerKind): boolean {
  return difficulty !== "expert" || size >= (serverKind?.minExpertSize ?? Number.POSITIVE_INFINITY);
}

/** Changes the puzzle to race on. The time limit follows it, unless the host has chosen another. */
export function withPuzzle(settings: Settings, change: Partial<Settings>, serverKind?: ServerKind): Settings {
  const next = { ...settings, ...change };
  if (!isOffered(next.difficulty, next.size, serverKind)) next.difficulty = "hard";
  if (settings.limitSeconds === defaultLimit(settings)) next.limitSeconds = defaultLimit(next);
  return next;
}

/** Makes settings that the server accepts out of whatever was remembered. A size of 0 is the kind's default. */
export function validSettings(stored: unknown, serverKinds: ServerKind[]): Settings {
  const old = (stored ?? {}) as Partial<Settings>;
  const within = (n: unknown, least: number, most: number, otherwise: number) =>
    typeof n === "number" && Number.isInteger(n) && n >= least && n <= most ? n : otherwise;
  const kind = (kindNamed(old.kind ?? "") ?? kinds[0]).name;
  const serverKind = serverKinds.find(({ name }) => name === kind);
  const size = serverKind
    ? within(old.size, serverKind.minSize, serverKind.maxSize, serverKind.defaultSize)
    : 0;
  const difficulty = difficulties.find((known) => known === old.difficulty) ?? "easy";
  return {
    kind,
    size,
    difficulty: isOffered(difficulty, size, serverKind) ? difficulty : "hard",
    limitSeconds: within(old.limitSeconds, 10, 7200, usualLimitSeconds),
    hideBoards: old.hideBoards === true,
    hintSeconds: within(old.hintSeconds, 0, 600, 0),
    bestOf: old.bestOf === 3 || old.bestOf === 5 ? old.bestOf : 0,
    listed: old.listed === true,
    untimed: old.untimed === true,
    boardDelaySeconds: within(old.boardDelaySeconds, 0, 600, 0) || undefined,
  };
}
