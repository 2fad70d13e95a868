import type { RoomProps } from "../room/props";
import { NewOpponent } from "./NewOpponent";
import { t } from "./sentences";

/** For someone who is done while a match goes on. Once it is decided, there is nothing to wait for. */
export function MoveOn({ room, state }: RoomProps) {
  return (
    <>
      {state.decided && <p class="note waiting">{room.me ? t.decidedForYou : t.decided}</p>}
      <NewOpponent room={room} state={state} primary={state.decided} />
    </>
  );
}
