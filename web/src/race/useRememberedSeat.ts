import { useLayoutEffect } from "preact/hooks";
import { modeOf } from "../modes";
import type { RoomClient } from "../room/client";
import { forgetRoom, rememberRoom } from "../room/lastRoom";
import { otherPeople } from "../room/seats";
import { hasEnded } from "../room/socket";
import { maySummon } from "../room/summons";

/** Keeps a note of the viewer's seat, so that the room can call them back if they go to another page. */
export function useRememberedSeat({ address, status, state, me }: RoomClient): void {
  const ended = hasEnded(status);
  const wanted = !!state && !!me && modeOf(state).callsBack && maySummon(state);
  const alone = !state || otherPeople(state).length === 0;
  const seenRace = state?.phase === "countdown" ? state.race - 1 : state?.race;
  useLayoutEffect(() => {
    if (address.watch) return;
    if (ended || (state && !wanted)) forgetRoom(address.code);
    else if (me) rememberRoom({ code: address.code, player: me.id, seenRace: seenRace ?? 0 }, { alone });
  }, [ended, wanted, alone, seenRace]);
}
