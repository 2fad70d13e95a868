import { capital } from "../text/format";

/** What went wrong, as a sentence. */
export function explain(error: unknown): string {
  const text = capital(error instanceof Error ? error.message : String(error));
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
