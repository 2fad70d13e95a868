import type { Step } from "../../wire";
import { t } from "./hint-sentences";

const sentences = new Map<string, (args: never) => string>(Object.entries(t));

/** Words a step of a hint. It gives undefined for a technique that only a newer server knows. */
export function wordStep(step: Step): string | undefined {
  // The server pairs each technique with its own arguments, which the wire type cannot express.
  return sentences.get(step.technique)?.(step.args as never);
}
