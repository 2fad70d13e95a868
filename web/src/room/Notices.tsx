import { linkTo } from "../browser/router";
import { Notice, SetUpRace } from "../site/Notices";
import { pathTo } from "./address";
import { describe } from "./ConnectionStatus";
import type { RoomClient } from "./client";
import { Leave } from "./Seat";

export function FullRoom({ room, seats }: { room: RoomClient; seats: number }) {
  return (
    <Notice
      sign={String(seats)}
      title="This room is full"
      text="Stay here to watch the race when it starts. You get a seat as soon as one is free."
    >
      <SetUpRace />
      <Leave room={room} />
    </Notice>
  );
}

export function Unreachable({ room }: { room: RoomClient }) {
  const { obstacle } = room.connection;
  return (
    <Notice
      sign="…"
      title="Cannot reach the room"
      text={
        obstacle
          ? `${describe(obstacle)} This page keeps trying.`
          : "This page keeps trying. To take a seat, your browser must allow cookies from this site."
      }
    >
      <a class="button" {...linkTo("/")}>
        Go to the home page
      </a>
    </Notice>
  );
}

export function UnknownKind() {
  return (
    <Notice
      sign="!"
      title="A new kind of puzzle"
      text="This page is older than the server, and cannot show this race."
    >
      <button type="button" class="primary" onClick={() => location.reload()}>
        Reload
      </button>
    </Notice>
  );
}

export function SeatTaken({ room }: { room: RoomClient }) {
  return (
    <Notice
      sign="2"
      title="This seat is now in another tab"
      text="Carry on there, or bring your seat and your board back here."
    >
      <button type="button" class="primary" onClick={() => room.connection.open()}>
        Play here
      </button>
      <WatchInstead room={room} />
    </Notice>
  );
}

function WatchInstead({ room }: { room: RoomClient }) {
  return (
    <a class="button" {...linkTo(pathTo({ ...room.address, watch: true }))}>
      Watch
    </a>
  );
}

export function Removed({ room }: { room: RoomClient }) {
  return (
    <Notice sign="×" title="The host removed you" text="You can still watch this room, but not take a seat.">
      <SetUpRace />
      <WatchInstead room={room} />
    </Notice>
  );
}

export function Banned({ room }: { room: RoomClient }) {
  return (
    <Notice
      sign="×"
      title="You cannot race here"
      text="This server’s operator has banned you. You can still watch."
    >
      <WatchInstead room={room} />
    </Notice>
  );
}

export function Spoiler() {
  return (
    <Notice
      sign="!"
      title="No spoilers"
      text="This room holds one of today’s dailies. It opens once you have finished your own attempt, or when the day is over."
    >
      <a class="button primary" {...linkTo("/daily")}>
        Play today’s dailies
      </a>
    </Notice>
  );
}
