import { stakes } from "../players/standings";
import type { State } from "../wire";

/** The label that says what a race counts for, if anything. */
export function Stakes({ state }: { state: Pick<State, "mode" | "counts" | "settings"> }) {
  const text = stakes(state);
  return text ? <span class={state.counts ? "tag stakes counts" : "tag stakes"}>{text}</span> : null;
}
