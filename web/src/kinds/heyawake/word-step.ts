import type { Step } from "../../wire";
import { type Facts, t } from "./hint-sentences";

const sentences = new Map(Object.entries(t));

/** Words a step of a hint. It gives undefined for a technique that only a newer server knows. */
export function wordStep({ technique, cells, evidence, args }: Step): string | undefined {
  // The server pairs each technique with its own arguments, which the wire type cannot express.
  return sentences.get(technique)?.({ ...args, cells, evidence } as Facts);
}
