import { useEffect } from "preact/hooks";
import { usePrefs } from "../browser/prefs";
import { navigate } from "../browser/router";
import { DailyStart } from "../daily/DailyStart";
import type { Play } from "../game/play";
import type { Puzzle } from "../game/rules";
import { kindNamed } from "../kinds";
import { Lobby } from "../lobby/Lobby";
import { MatchStart } from "../match/MatchStart";
import { RatedGuard } from "../match/RatedGuard";
import { Audience } from "../players/Audience";
import { atStake } from "../players/standings";
import type { Address } from "../room/address";
import { ConnectionStatus } from "../room/ConnectionStatus";
import type { RoomClient } from "../room/client";
import { Banned, Removed, SeatTaken, Spoiler, UnknownKind, Unreachable } from "../room/Notices";
import { ReactionFeed, ReactionMenu } from "../room/Reactions";
import { Toast } from "../room/Toast";
import { useRoom } from "../room/useRoom";
import { MissingRoom } from "../site/Notices";
import { Shell } from "../site/Shell";
import { Announcer } from "./Announcer";
import { Countdown } from "./Countdown";
import { Race } from "./Race";
import { Results } from "./Results";
import { Spectate } from "./Spectate";
import { useShownPlay } from "./useShownPlay";

export function RoomPage({ address }: { address: Address }) {
  const room = useRoom(address);
  const play = useShownPlay(room);
  const { link, state } = room;
  const { zen } = usePrefs();
  useEffect(() => {
    // Coming back to the room's page would take a seat again, so the back button skips it.
    if (link === "left") navigate(room.destination, { replace: true });
  }, [link]);
  const social = state && link === "online" && !(zen && play);
  const aside = (
    <>
      {social && <ReactionFeed room={room} state={state} />}
      {social && <Audience count={state.audience} />}
      {social && state.phase === "racing" && <ReactionMenu room={room} state={state} />}
      <ConnectionStatus room={room} />
    </>
  );
  const present = link === "online" || link === "reconnecting";
  return (
    <Shell
      title={state?.mode === "daily" ? `Daily #${state.daily?.number}` : `Room ${address.code}`}
      aside={aside}
    >
      {screen(room, play)}
      {present && state && atStake(state) && <RatedGuard room={room} />}
      <Announcer state={room.state} />
      <Toast refusal={room.refusal} />
    </Shell>
  );
}

/** The screen for a room as it stands. `play` is the board that the viewer is solving. */
export function screen(room: RoomClient, play?: Play) {
  const { link, state } = room;
  if (link === "gone") return <MissingRoom />;
  if (link === "taken") return <SeatTaken room={room} />;
  if (link === "removed") return <Removed room={room} />;
  if (link === "spoiler") return <Spoiler />;
  if (link === "banned") return <Banned room={room} />;
  if (!state) return link === "reconnecting" && <Unreachable room={room} />;

  const puzzle = state.puzzle as Puzzle | undefined;
  const kind = kindNamed((puzzle ?? state.settings).kind);
  if (!kind) return <UnknownKind />;
  const shared = { room, state, kind };
  if (state.phase === "lobby") {
    const Start = { private: Lobby, match: MatchStart, daily: DailyStart }[state.mode];
    return <Start {...shared} />;
  }
  if (state.phase === "countdown" || !puzzle) return <Countdown {...shared} />;
  if (play) return <Race key={state.race} {...shared} play={play} />;
  if (state.phase === "finished") return <Results {...shared} puzzle={puzzle} />;
  return <Spectate {...shared} puzzle={puzzle} />;
}
