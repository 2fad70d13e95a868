import type { Settings, Shape } from "../wire";

export const usualLimitSeconds = 1200;

/**
 * The limit, in seconds, that the server gives a generated puzzle unless the host chooses one. The form shows it
 * before there is a room, so this repeats rooms/race/settings.go. tests/settings.spec.ts holds the two together.
 */
export function defaultLimit({ size, difficulty }: Pick<Settings, "size" | "difficulty">): number {
  return usualLimitSeconds * (size > 12 ? 3 : 1) * (difficulty === "expert" ? 2 : 1);
}

/** A time limit, in seconds, that leaves a careful solver room on a board of this size. */
export function fittingLimit({ width, height }: Shape): number {
  const cells = width * height;
  if (cells <= 144) return usualLimitSeconds;
  return cells <= 400 ? 3600 : 7200;
}
