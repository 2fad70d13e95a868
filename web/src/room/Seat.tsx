import { linkTo } from "../browser/router";
import { fullName } from "../text/namesakes";
import type { State } from "../wire";
import { seatPath } from "./address";
import type { RoomClient } from "./client";
import { MakingPuzzle } from "./MakingPuzzle";
import type { RoomProps } from "./props";
import { everyone } from "./seats";
import { t } from "./sentences";

export function StartRace(props: { room: RoomClient; label: string; disabled?: boolean; onPress?(): void }) {
  const { room, label, onPress = () => room.start() } = props;
  return (
    <button type="button" class="primary" disabled={room.starting || props.disabled} onClick={onPress}>
      {room.starting ? <MakingPuzzle /> : label}
    </button>
  );
}

export function WaitingForHost({ state }: { state: State }) {
  const host = state.organiser ?? everyone(state).find((player) => player.id === state.host);
  return <p class="note waiting">{host ? t.waitingFor(<bdi>{fullName(host)}</bdi>) : t.waitingForHost}</p>;
}

/** Tells a viewer who is not in this race why, and offers a seat to one who only watches. */
export function SeatNote({ room, state, openSeats }: RoomProps & { openSeats: boolean }) {
  switch (state.you.role) {
    case "waiting":
      return <p class="callout">{t.arrivedLate}</p>;
    case "queued":
      return <p class="callout">{t.queued}</p>;
    case "watcher":
      if (!openSeats) return room.address.watch ? null : <p class="callout">{t.noSeat}</p>;
      if (!room.address.watch) return <p class="callout">{t.removedWatching}</p>;
      return (
        <a class="button primary" {...linkTo(seatPath(state.code))}>
          {t.takeSeat}
        </a>
      );
    default:
      return null;
  }
}

/** A seat that an event gave is given up by leaving the event. */
export function Leave({ room }: { room: RoomClient }) {
  if (room.address.watch || room.state?.event) return null;
  return (
    <button type="button" class="quiet" onClick={() => room.leave()}>
      {t.leave}
    </button>
  );
}
