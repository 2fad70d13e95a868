import type { Pointer } from "../browser/usePointer";
import type { Cell } from "../game/cells";
import type { Kind } from "../game/kind";
import type { Puzzle } from "../game/rules";

export interface Picture {
  puzzle: Puzzle;
  board: unknown;
  /** Cells to look at. */
  marked?: Cell[];
}

/** A rule, with a board that keeps it and one that breaks it. */
interface RuleCard {
  title: string;
  text: string;
  right: Picture;
  wrong: Picture;
}

interface Technique {
  title: string;
  level: "easy" | "medium" | "hard";
  text: string;
  before: Picture;
  /** A guess that fails, shown in place of `before`. */
  trial?: Picture;
  after: Picture;
}

/** Kinds that differ in one rule, and positions for each kind to judge. */
export interface Contrast {
  title: string;
  text: string;
  kinds: Kind[];
  cases: (Picture & { text: string })[];
}

/** All that a kind's learning page shows. */
export interface Lesson {
  rules: RuleCard[];
  contrast?: Contrast;
  /** A small puzzle with one solution, and a nudge to start it. */
  starter: { puzzle: Puzzle; text: string };
  controls: [action: string, pointer: string | Record<Pointer, string>, keys: string][];
  techniques: Technique[];
  tips: string[];
}

/** A kind's lesson is `lesson.ts` in the folder named as the kind is, up to the first dash. */
export async function loadLesson(kind: Kind): Promise<Lesson> {
  const [folder] = kind.name.split("-");
  const module: { lessonFor(kind: Kind): Lesson } = await import(`./${folder}/lesson.ts`);
  return module.lessonFor(kind);
}
