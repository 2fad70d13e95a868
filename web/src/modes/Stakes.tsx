import { modeOf } from ".";
import type { RaceTerms } from "./mode";

/** The label that says what a race counts for, if anything. */
export function Stakes({ state }: { state: RaceTerms }) {
  const text = modeOf(state).stakes(state);
  return text ? <span class={state.counts ? "tag stakes counts" : "tag stakes"}>{text}</span> : null;
}
