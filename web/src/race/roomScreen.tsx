import type { Play } from "../game/play";
import type { Puzzle } from "../game/rules";
import { OtherHeat } from "../heat/OtherHeat";
import { kindNamed } from "../kinds";
import { modeOf } from "../modes";
import { Stakes } from "../modes/Stakes";
import type { RoomClient } from "../room/client";
import {
  Banned,
  OtherPlayer,
  Removed,
  SeatTaken,
  SignedOut,
  Spoiler,
  UnknownKind,
  Unreachable,
} from "../room/Notices";
import { MissingRoom } from "../site/Notices";
import { Countdown } from "./Countdown";
import { Race } from "./Race";
import { Results } from "./Results";
import { Spectate } from "./Spectate";

/** The screen for a room as it stands. `play` is the board that the viewer is solving. */
export function roomScreen(room: RoomClient, play?: Play) {
  const { status, state } = room;
  if (status === "gone") return <MissingRoom />;
  if (status === "taken") return <SeatTaken room={room} />;
  if (status === "removed") return <Removed room={room} />;
  if (status === "spoiler")
    return room.connection.refusal?.reason === "other_heat" ? <OtherHeat /> : <Spoiler />;
  if (status === "banned") return <Banned room={room} />;
  if (status === "other_player") return <OtherPlayer />;
  if (status === "signed_out") return <SignedOut />;
  if (!state) return status === "reconnecting" && <Unreachable room={room} />;

  const puzzle = state.puzzle as Puzzle | undefined;
  const kind = kindNamed((puzzle ?? state.settings).kind);
  if (!kind) return <UnknownKind />;
  const shared = { room, state, kind };
  if (state.phase === "lobby") {
    const { Start } = modeOf(state);
    return <Start {...shared} stakes={<Stakes state={state} />} />;
  }
  if (state.phase === "countdown" || !puzzle) return <Countdown {...shared} />;
  if (play) return <Race key={state.race} {...shared} play={play} />;
  if (state.phase === "finished") return <Results {...shared} puzzle={puzzle} />;
  return <Spectate {...shared} puzzle={puzzle} />;
}
