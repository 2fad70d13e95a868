import type { State } from "../wire";

/** Whether a race between several players has ended with no winner, or with a shared first place. */
export function isDraw({ phase, players }: State): boolean {
  const winners = players.filter(({ won, place }) => won || place === 1);
  return phase === "finished" && players.length > 1 && winners.length !== 1;
}
