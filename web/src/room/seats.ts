import { namesakeTagger } from "../text/namesakes";
import type { Player, State } from "../wire";

export function isHost({ you, host }: State): boolean {
  return you.role !== "watcher" && you.id === host;
}

/** The viewer among this race's players. Unlike `RoomClient.me`, it includes one who has left. */
export function viewerIn({ players, you }: State): Player | undefined {
  return players.find(({ id }) => id === you.id);
}

/** Whether the viewer has a seat, or runs the room without one. */
export function takesPart({ you }: State): boolean {
  return you.role !== "watcher" && you.role !== "queued";
}

/** Everyone who has a seat now, in this race or the next. */
export function seated(state: State): Player[] {
  // A host who has just chosen to sit out is still in the last race's result.
  return everyone(state).filter((player) => !player.left && player.id !== state.organiser?.id);
}

/** Everyone who has a seat, and those who have left but are part of the result. */
export function everyone({ players, waiting }: State): Player[] {
  return [...players, ...waiting];
}

/** Tags the players who share a name. A ghost has a label of its own, so it needs none. */
export function withNameTags(state: State): State {
  const tagged = namesakeTagger(everyone(state).filter((player) => !player.ghost));
  return { ...state, players: state.players.map(tagged), waiting: state.waiting.map(tagged) };
}

/** Whether a player has given up their seat or been removed. Someone who only timed out may come back. */
export function leftForGood({ left, timedOut }: Player): boolean {
  return left && !timedOut;
}

/** The other people who belong to the room but are not here now. */
export function absentees(state: State): Player[] {
  return otherPeople(state).filter((player) => player.away || player.left);
}

/** Everyone who is here or may come back, but the viewer and bots. */
export function otherPeople(state: State): Player[] {
  return everyone(state).filter(
    (player) => player.id !== state.you.id && !player.bot && !leftForGood(player),
  );
}
