import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { usePrefs } from "../browser/prefs";
import { navigate } from "../browser/router";
import { useWakeLock } from "../browser/useWakeLock";
import { modeOf } from "../modes";
import { Audience } from "../players/Audience";
import type { Address } from "../room/address";
import { ConnectionStatus } from "../room/ConnectionStatus";
import type { RoomClient } from "../room/client";
import { ReactionFeed, ReactionMenu } from "../room/Reactions";
import { Toast } from "../room/Toast";
import { Shell } from "../site/Shell";
import { Announcer } from "./Announcer";
import { RatedGuard } from "./RatedGuard";
import { RatedNotice } from "./RatedNotice";
import { ratingAtStake } from "./rating";
import { roomScreen } from "./roomScreen";
import { t } from "./sentences";
import { useRememberedSeat } from "./useRememberedSeat";
import { useRoom } from "./useRoom";
import { useShownPlay } from "./useShownPlay";

interface Props {
  address: Address;
  /** More for the header, once the room has answered. */
  tools?(room: RoomClient): ComponentChildren;
}

export function RoomPage({ address, tools }: Props) {
  const room = useRoom(address);
  const play = useShownPlay(room);
  useRememberedSeat(room);
  const { status, state } = room;
  const { zen } = usePrefs();
  useEffect(() => {
    // Coming back to the room's page would take a seat again, so the back button skips it.
    if (status === "left") navigate(room.destination, { replace: true });
  }, [status]);
  const social = state && status === "online" && !(zen && play);
  const aside = (
    <>
      {social && <ReactionFeed room={room} state={state} />}
      {state && <RatedNotice room={room} state={state} zen={zen && !!play} />}
      {social && <Audience count={state.audience} />}
      {social && state.phase === "racing" && <ReactionMenu room={room} state={state} />}
      {state && tools?.(room)}
      <ConnectionStatus room={room} />
    </>
  );
  const present = status === "online" || status === "reconnecting";
  useWakeLock(present && (state?.phase === "countdown" || state?.phase === "racing"));
  const content = (
    <>
      {roomScreen(room, play)}
      {present && state && ratingAtStake(state) && <RatedGuard room={room} />}
      <Announcer state={room.state} />
      <Toast refusal={room.refusal} />
    </>
  );
  const Frame = state && modeOf(state).Frame;
  if (state && Frame)
    return (
      <Frame room={room} state={state} aside={aside}>
        {content}
      </Frame>
    );
  return (
    <Shell title={state ? modeOf(state).pageTitle(state) : t.room(address.code)} aside={aside}>
      {content}
    </Shell>
  );
}
