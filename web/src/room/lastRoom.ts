// The rooms that this tab went from without giving up its seat. They are kept for the tab alone, and across reloads.

import { useLayoutEffect } from "preact/hooks";
import { useRerender } from "../ui/useRerender";

const key = "gridrace:last-rooms";
const changed = "last-rooms-changed";

export interface LastRoom {
  code: string;
  /** Whose seat it is. */
  player: string;
  /** The latest race whose puzzle the player saw there. */
  seenRace: number;
  /** When the tab began to listen from another page. This and the other times are on the wall clock. */
  awaySince?: number;
  /** The latest call, and the race during or after which it was made. */
  call?: { player: string; race: number; at: number };
  /** The `id` of each summons that the player has dismissed. */
  dismissed?: string[];
}

/** The latest first. */
function load(): LastRoom[] {
  try {
    const rooms: LastRoom[] = JSON.parse(sessionStorage.getItem(key) ?? "[]");
    return rooms.filter((room) => typeof room.code === "string");
  } catch {
    return [];
  }
}

function save(rooms: LastRoom[]): void {
  try {
    if (rooms.length > 0) sessionStorage.setItem(key, JSON.stringify(rooms));
    else sessionStorage.removeItem(key);
  } catch {} // without storage, the player is not called back
  dispatchEvent(new Event(changed));
}

/** The room to listen to: the latest, other than the one whose page this is. */
export function useLastRoom(presentCode?: string): LastRoom | undefined {
  const rerender = useRerender();
  useLayoutEffect(() => {
    addEventListener(changed, rerender);
    return () => removeEventListener(changed, rerender);
  }, []);
  return load().find(({ code }) => code !== presentCode);
}

/**
 * A room with other people takes the place of any earlier one. A room where the player is alone, such as
 * practice or a ghost's, may be only a way to pass the time, so one earlier room is kept, the oldest.
 */
export function rememberRoom(room: LastRoom, { alone }: { alone: boolean }): void {
  const earlier = load().findLast(({ code }) => code !== room.code);
  save(alone && earlier ? [room, earlier] : [room]);
}

export function updateRoom(room: LastRoom): void {
  save(load().map((old) => (old.code === room.code ? room : old)));
}

export function forgetRoom(code: string): void {
  save(load().filter((room) => room.code !== code));
}
