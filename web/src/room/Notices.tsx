import { linkTo } from "../browser/router";
import { GoHome, Notice, Reload, SetUpRace } from "../site/Notices";
import { watchPath } from "./address";
import { describeObstacle } from "./ConnectionStatus";
import type { RoomClient } from "./client";
import { Leave } from "./Seat";
import { t } from "./sentences";

export function FullRoom({ room, seats }: { room: RoomClient; seats: number }) {
  return (
    <Notice sign={String(seats)} title={t.full} text={t.fullText}>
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
      title={t.unreachable}
      text={obstacle ? t.keepsTrying(describeObstacle(obstacle)) : t.unreachableText}
    >
      <GoHome />
    </Notice>
  );
}

export function UnknownKind() {
  return (
    <Notice sign="!" title={t.unknownKind} text={t.unknownKindText}>
      <Reload />
    </Notice>
  );
}

export function OtherPlayer() {
  return (
    <Notice sign="!" title={t.otherPlayer} text={t.otherPlayerText}>
      <Reload />
    </Notice>
  );
}

export function SignedOut() {
  return (
    <Notice sign="×" title={t.signedOut} text={t.signedOutText}>
      <a class="button primary" href="/sign-in">
        {t.signIn}
      </a>
      <button type="button" onClick={() => location.reload()}>
        {t.goOnAsGuest}
      </button>
    </Notice>
  );
}

export function SeatTaken({ room }: { room: RoomClient }) {
  return (
    <Notice sign="2" title={t.seatTaken} text={t.seatTakenText}>
      <button type="button" class="primary" onClick={() => room.connection.open()}>
        {t.playHere}
      </button>
      <WatchInstead room={room} />
    </Notice>
  );
}

function WatchInstead({ room }: { room: RoomClient }) {
  return (
    <a class="button" {...linkTo(watchPath(room.address.code))}>
      {t.watch}
    </a>
  );
}

export function Removed({ room }: { room: RoomClient }) {
  return (
    <Notice sign="×" title={t.removed} text={t.removedText}>
      <SetUpRace />
      <WatchInstead room={room} />
    </Notice>
  );
}

export function Banned({ room }: { room: RoomClient }) {
  return (
    <Notice sign="×" title={t.banned} text={t.bannedText}>
      <WatchInstead room={room} />
    </Notice>
  );
}

export function Spoiler() {
  return (
    <Notice sign="!" title={t.spoiler} text={t.spoilerText}>
      <a class="button primary" {...linkTo("/daily")}>
        {t.playDailies}
      </a>
    </Notice>
  );
}
