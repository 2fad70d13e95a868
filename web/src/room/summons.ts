import type { Player, State } from "../wire";
import type { LastRoom } from "./lastRoom";
import { everyone, leftForGood, otherPeople } from "./seats";

/** How the server passes on a call. */
export const callReaction = "come-back";
/** How long a call shows. Further calls in that time add nothing, so dismissing one buys that much peace. */
export const callLastsMs = 60_000;

/** A reason to go back to a room. */
export interface Summons {
  /** The same for as long as the reason is. */
  id: string;
  cause: "racing" | "countdown" | "call" | "rematch";
  by?: Player;
}

/** Whether anything in a room could still call the viewer back to it. */
export function maySummon(state: State): boolean {
  const me = everyone(state).find(({ id }) => id === state.you.id);
  if (me && leftForGood(me)) return false;
  // Someone may yet come to a lobby by its link.
  return state.phase === "lobby" || otherPeople(state).length > 0;
}

/** The most urgent reason to go back that the player has not dismissed. */
export function summonsFrom(state: State, last: LastRoom, now: number): Summons | undefined {
  const { race, phase } = state;
  const me = everyone(state).find(({ id }) => id === last.player);
  const inAnotherTab = me && !me.away && !me.left;
  if (inAnotherTab) return undefined;

  const all: Summons[] = [];
  // A player who walked out of a race knows that it is on. They are told only if it is about to cost them.
  const mayNotKnow = race > last.seenRace || !!me?.forfeitInMs;
  if (me?.status === "solving" && mayNotKnow) all.push({ id: `race/${race}`, cause: "racing" });
  if (phase === "countdown") all.push({ id: `race/${race}`, cause: "countdown" });

  const others = otherPeople(state);
  const { call } = last;
  const caller = others.find(({ id }) => id === call?.player);
  if (call && caller && call.race === race && now < call.at + callLastsMs)
    all.push({ id: `call/${call.at}`, cause: "call", by: caller });

  const asker = others.find(({ rematch }) => rematch);
  if (asker) all.push({ id: `rematch/${race}`, cause: "rematch", by: asker });
  return all.find(({ id }) => !last.dismissed?.includes(id));
}
