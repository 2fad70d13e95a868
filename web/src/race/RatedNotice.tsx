import type { ComponentChildren } from "preact";
import { RatingChange } from "../players/RatingChange";
import type { RoomProps } from "../room/props";
import { clock, duration } from "../text/format";
import { useSince } from "../ui/useSince";
import { playsForRating, pointsUnearned, rivalsOf } from "./rating";
import { t } from "./sentences";

/**
 * What a player must know about a rated race while it goes on. It stands in the header, so that the board
 * stays clear. The announcer tells a screen reader the same, but for the viewer's own lost connection.
 */
export function RatedNotice({ room, state, zen }: RoomProps & { zen: boolean }) {
  const { me, status, connection } = room;
  const { forfeitAfterMs, decided, phase } = state;
  if (!me || !forfeitAfterMs || (phase !== "racing" && phase !== "countdown")) return null;

  if (status === "reconnecting") {
    // The server counts no time while it cannot reach its store.
    if (!playsForRating(state) || connection.obstacle?.kind === "store") return null;
    // The server's count began no sooner than its last message, so this never promises too much time.
    const heardAt = performance.now() - (Date.now() - connection.heardAt);
    return <OwnForfeit at={Math.max(heardAt, room.revealAt) + forfeitAfterMs} graceMs={forfeitAfterMs} />;
  }
  if (status !== "online" || zen) return null;

  if (decided) {
    if (me.status !== "solving") return null;
    return (
      <Notice>{me.change === 0 ? t.rated.lost : t.rated.lostPoints(<RatingChange by={me.change} />)}</Notice>
    );
  }
  const rivals = rivalsOf(state);
  if (pointsUnearned(state)) {
    const forfeited = rivals.some(({ forfeited }) => forfeited);
    return <Notice>{forfeited ? t.rated.rivalForfeited : t.rated.rivalStopped}</Notice>;
  }
  const forfeitInMs = rivals.find((rival) => rival.forfeitInMs)?.forfeitInMs;
  return forfeitInMs ? <RivalForfeit at={room.stateAt + forfeitInMs} /> : null;
}

function OwnForfeit({ at, graceMs }: { at: number; graceMs: number }) {
  const seconds = useSecondsUntil(at);
  return (
    <>
      <Notice>{seconds > 0 ? t.rated.offline(<Timer seconds={seconds} />) : t.rated.offlineTooLong}</Notice>
      <p class="spoken" role="alert">
        {seconds > 0 ? t.rated.offlineSpoken(duration(graceMs / 1000)) : t.rated.offlineTooLong}
      </p>
    </>
  );
}

function RivalForfeit({ at }: { at: number }) {
  return <Notice>{t.rated.rivalAway(<Timer seconds={useSecondsUntil(at)} />)}</Notice>;
}

function useSecondsUntil(at: number): number {
  return Math.max(0, Math.ceil(-useSince(at) / 1000));
}

function Timer({ seconds }: { seconds: number }) {
  return <b translate={false}>{clock(seconds * 1000)}</b>;
}

function Notice({ children }: { children: ComponentChildren }) {
  return <p class="rated-notice">{children}</p>;
}
