import { modeOf } from "../modes";
import type { State } from "../wire";

/** Whether leaving or giving up now would lose the viewer a rated race. */
export function ratingAtStake(state: State): boolean {
  const { counts, phase, you, players } = state;
  if (!modeOf(state).rated || !counts || you.role !== "player") return false;
  const me = players.find(({ id }) => id === you.id);
  const racing = phase === "countdown" || (phase === "racing" && me?.status === "solving");
  const rivalRemains = players.some((player) => player !== me && player.status !== "gave_up");
  return racing && rivalRemains;
}
