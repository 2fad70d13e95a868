import { capital } from "../text/format";
import type { Daily, Settings, Shape } from "../wire";
import { kindNamed, kinds } from ".";

/** A kind's title, and its subtitle if another kind shares the title. */
export function fullTitle(name: string): string {
  const { title = name, subtitle } = kindNamed(name) ?? {};
  return kinds.filter((other) => other.title === title).length > 1 ? `${title} · ${subtitle}` : title;
}

/** "Shikaku · 7×7 · Easy", or "Shikaku · 18×10 · Imported" */
export function summary({ kind, size, difficulty }: Settings, imported?: Shape): string {
  const shape = imported
    ? [`${imported.width}×${imported.height}`, "Imported"]
    : [`${size}×${size}`, capital(difficulty)];
  return [fullTitle(kind), ...shape].join(" · ");
}

/** "7×7 easy" */
export function grade({ size, difficulty }: Pick<Daily, "size" | "difficulty">): string {
  return `${size}×${size} ${difficulty}`;
}
