import { Name } from "../players/Name";
import { Leave } from "../room/Seat";
import { type RoomProps, seated } from "../room/seats";
import { NewOpponent } from "./NewOpponent";
import { t } from "./sentences";

/** After a quick match: a rematch if everyone asks, or the queue again. */
export function NextMatch({ room, state }: RoomProps) {
  const { me } = room;
  const rivals = me ? seated(state).filter(({ id }) => id !== me.id) : [];
  const asker = rivals.find(({ rematch }) => rematch);
  const awaited = rivals.filter(({ rematch, bot }) => !rematch && !bot);
  const status = () => {
    if (rivals.length === 0) return t.opponentsLeft(Math.max(1, state.players.length - 1));
    if (me?.rematch && awaited.length > 0) return t.awaitingOpponents(awaited.length);
    return asker && t.wantsRematch(<Name of={asker} />);
  };
  return (
    <>
      {me && (
        <p class={asker ? "callout" : "note waiting"} role="status">
          {status()}
        </p>
      )}
      <div class="row even">
        {me && rivals.length > 0 && (
          <button
            type="button"
            class="primary"
            disabled={me.rematch}
            onClick={() => room.send({ type: "rematch", race: state.race })}
          >
            {me.rematch ? t.asked : t.rematch}
          </button>
        )}
        <NewOpponent room={room} state={state} primary={rivals.length === 0} />
      </div>
      <Leave room={room} />
    </>
  );
}
