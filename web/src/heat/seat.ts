import { useEffect } from "preact/hooks";
import { navigate } from "../browser/router";
import { load, save } from "../browser/storage";
import { seatPath } from "../room/address";
import type { Event } from "../wire";
import { setFollowed } from "./followed";

/**
 * The seats that this page load has shown. Each is taken once, so the back button can leave it. A reload
 * forgets them, and so leads back to a seat where there is still solving to do.
 */
const shown = new Set<string>();

export function noteSeatShown(room: string): void {
  shown.add(room);
}

/** For a seat whose player has solved the puzzle or given up. This outlasts a reload. */
export function noteSeatDone(room: string): void {
  save("finished-heat", room);
}

export function isSeatDone(room: string): boolean {
  return load("finished-heat") === room;
}

/** The viewer's seat in the running round, if they have yet to be taken there. */
export function seatDue(event?: Event): string | undefined {
  const room = event?.you.room;
  return room && !shown.has(room) && !isSeatDone(room) ? room : undefined;
}

/** Goes to the viewer's seat when a round starts. With `replace`, the back button skips the present page. */
export function useTakeSeat(event: Event | undefined, { replace = false } = {}): void {
  const room = seatDue(event);
  useEffect(() => {
    if (!room) return;
    const go = () => {
      // A tab in the background would take the seat from the one that is being played in.
      if (document.hidden || shown.has(room)) return;
      noteSeatShown(room);
      navigate(seatPath(room), { replace });
    };
    go();
    document.addEventListener("visibilitychange", go);
    return () => document.removeEventListener("visibilitychange", go);
  }, [room]);
}

/** Has this tab follow an event from other pages, for as long as the viewer has rounds to race in it. */
export function useFollow(event?: Event): void {
  const racing = !!event?.you.entered && event.phase !== "finished";
  useEffect(() => {
    if (event) setFollowed(event.code, racing);
  }, [event?.code, racing]);
}
