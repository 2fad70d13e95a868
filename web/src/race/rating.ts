import { modeOf } from "../modes";
import type { Player, State } from "../wire";

/** Whether leaving or giving up now would lose the viewer a rated race. */
export function ratingAtStake(state: State): boolean {
  return playsForRating(state) && rivalsOf(state).some(({ status }) => status !== "gave_up");
}

/** Whether the viewer has outlasted every rival in a rated race, and has yet to earn the points by solving. */
export function pointsUnearned(state: State): boolean {
  return playsForRating(state) && !ratingAtStake(state);
}

/** Whether the viewer is in a rated race, and what they do can still change their rating. */
export function playsForRating(state: State): boolean {
  const { counts, decided, phase, you, players } = state;
  if (!modeOf(state).rated || !counts || decided || you.role !== "player") return false;
  const me = players.find(({ id }) => id === you.id);
  return phase === "countdown" || (phase === "racing" && me?.status === "solving");
}

export function rivalsOf({ players, you }: State): Player[] {
  return players.filter(({ id }) => id !== you.id);
}
