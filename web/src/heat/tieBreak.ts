import type { State } from "../wire";

/** Whether a finals match has ended with no result to go by. A sprinter who scored has a place, and no solve. */
export function needsTieBreak({ phase, players }: Pick<State, "phase" | "players">): boolean {
  return phase === "finished" && players.every(({ place }) => !place);
}
