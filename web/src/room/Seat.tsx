import { linkTo } from "../browser/router";
import type { State } from "../wire";
import { pathTo } from "./address";
import type { RoomClient } from "./client";
import type { RoomProps } from "./seats";

export function StartRace({ room, label }: { room: RoomClient; label: string }) {
  return (
    <button type="button" class="primary" disabled={room.starting} onClick={() => room.start()}>
      {room.starting ? "Making the puzzle…" : label}
    </button>
  );
}

export function WaitingForHost({ state }: { state: State }) {
  const host = [...state.players, ...state.waiting].find((player) => player.id === state.host);
  return (
    <p class="note waiting">
      Waiting for <bdi>{host?.name ?? "the host"}</bdi> to start.
    </p>
  );
}

/** Tells a viewer who is not in this race why, and offers a seat to one who only watches. */
export function SeatNote({ room, state, openSeats }: RoomProps & { openSeats: boolean }) {
  switch (state.you.role) {
    case "waiting":
      return <p class="callout">You arrived after the start. You have a seat in the next race.</p>;
    case "queued":
      return <p class="callout">This room is full, so you are watching. You get a seat when one is free.</p>;
    case "watcher":
      if (!openSeats)
        return room.address.watch ? null : (
          <p class="callout">This race has no seat for you, so you are watching.</p>
        );
      if (!room.address.watch) return <p class="callout">The host removed you, so you can only watch.</p>;
      return (
        <a class="button primary" {...linkTo(pathTo({ code: state.code, watch: false }))}>
          Take a seat
        </a>
      );
    default:
      return null;
  }
}

export function Leave({ room }: { room: RoomClient }) {
  if (room.address.watch) return null;
  return (
    <button type="button" class="quiet" onClick={() => room.leave()}>
      Leave room
    </button>
  );
}
