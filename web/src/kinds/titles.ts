import { capital, joinLabels } from "../text/format";
import type { Daily, Settings, Shape } from "../wire";
import { kindNamed, kinds } from ".";
import { t } from "./sentences";

/** A kind's title, and its subtitle if another kind shares the title. */
export function fullTitle(name: string): string {
  const { title = name, subtitle } = kindNamed(name) ?? {};
  const shared = kinds.filter((other) => other.title === title).length > 1;
  return joinLabels(title, shared && subtitle);
}

/** "Easy". A difficulty that only a newer server knows is shown by its identifier. */
export function difficultyName(difficulty: string): string {
  const names: Record<string, string> = t.difficulties;
  return names[difficulty] ?? capital(difficulty);
}

/** "Shikaku · 7×7 · Easy", "Shikaku · 18×10 · Imported" or "Shikaku · Sprint" */
export function summary({ kind, size, difficulty, sprint }: Settings, imported?: Shape): string {
  if (sprint) return joinLabels(fullTitle(kind), t.sprint);
  if (imported) return joinLabels(fullTitle(kind), `${imported.width}×${imported.height}`, t.imported);
  return joinLabels(fullTitle(kind), `${size}×${size}`, difficultyName(difficulty));
}

/** "7×7 easy" */
export function grade({ size, difficulty }: Pick<Daily, "size" | "difficulty">): string {
  return t.grade(size, difficultyName(difficulty));
}

/** "Shikaku 7×7 easy" */
export function gradedTitle(puzzle: Pick<Daily, "kind" | "size" | "difficulty">): string {
  return t.gradedTitle(fullTitle(puzzle.kind), grade(puzzle));
}
