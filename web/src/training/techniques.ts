import { capital } from "../text/format";
import { t } from "./sentences";
import { techniqueSentences } from "./technique-sentences";

interface TechniqueWords {
  title: string;
  /** The idea, in a sentence. */
  how: string;
  /** What its drill asks for. */
  task: string;
}

/** A technique that only a newer server knows is shown by its identifier. */
export function wordsFor(kind: string, technique: string): TechniqueWords {
  const [family = kind] = kind.split("-");
  const known: Record<string, Record<string, TechniqueWords>> = techniqueSentences;
  return known[family]?.[technique] ?? { title: capital(technique), how: "", task: t.anyTask };
}

/** The techniques that only ever show a cell to be white. */
const answeredByDot = ["neighbours", "room-full", "way-out", "cut"];

/** The tool that a technique's drills need, if it is not the kind's first. */
export function toolFor(technique: string): string | undefined {
  return answeredByDot.includes(technique) ? "dot" : undefined;
}

export function drillPath(kind: string, technique: string): string {
  return `/drills/${kind}/${technique}`;
}
