import { Name } from "../players/Name";
import type { RoomProps } from "../room/props";
import { Leave } from "../room/Seat";
import { everyone, leftForGood } from "../room/seats";
import { NewOpponent } from "./NewOpponent";
import { Quota } from "./Quota";
import { t } from "./sentences";

/** After a quick match: a rematch if everyone asks, or the queue again. */
export function NextMatch({ room, state }: RoomProps) {
  const { me } = room;
  const rivals = me ? everyone(state).filter((player) => player.id !== me.id && !leftForGood(player)) : [];
  const absent = rivals.find(({ away, left }) => away || left);
  const asker = absent ? undefined : rivals.find(({ rematch }) => rematch);
  const awaited = rivals.filter(({ rematch, bot }) => !rematch && !bot);
  const status = () => {
    if (rivals.length === 0) return t.opponentsLeft(Math.max(1, state.players.length - 1));
    if (absent) return (me?.rematch ? t.askedWhileAway : t.isAway)(<Name of={absent} />);
    if (me?.rematch && awaited.length > 0) return t.awaitingOpponents(awaited.length);
    return asker && t.wantsRematch(<Name of={asker} />);
  };
  const rematchIsLikely = rivals.length > 0 && !absent;
  return (
    <>
      {me && (
        <p class={asker || !rematchIsLikely ? "callout" : "note waiting"} role="status">
          {status()}
        </p>
      )}
      <div class="row even">
        {me && rivals.length > 0 && (
          <button
            type="button"
            class={rematchIsLikely ? "primary" : undefined}
            disabled={me.rematch}
            onClick={() => room.send({ type: "rematch", race: state.race })}
          >
            {me.rematch ? t.asked : t.rematch}
          </button>
        )}
        <NewOpponent room={room} state={state} primary={!rematchIsLikely} />
      </div>
      <Quota state={state} rematchOffered={rivals.length > 0} />
      <Leave room={room} />
    </>
  );
}
