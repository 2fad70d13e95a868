import { Leave } from "../room/Seat";
import { type RoomProps, seated } from "../room/seats";
import { NewOpponent } from "./NewOpponent";

/** After a quick match: a rematch if both ask, or the queue again. */
export function NextMatch({ room, state }: RoomProps) {
  const { me } = room;
  const rival = me && seated(state).find(({ id }) => id !== me.id);
  return (
    <>
      {me && (
        <p class={rival?.rematch ? "callout" : "note waiting"} role="status">
          {!rival && "Your opponent has left."}
          {rival?.rematch && [<bdi key="name">{rival.name}</bdi>, " wants a rematch."]}
          {rival && !rival.rematch && !rival.bot && me.rematch && "It starts when your opponent asks too."}
        </p>
      )}
      <div class="row even">
        {rival && (
          <button
            type="button"
            class="primary"
            disabled={me.rematch}
            onClick={() => room.send({ type: "rematch", race: state.race })}
          >
            {me.rematch ? "Asked" : "Rematch"}
          </button>
        )}
        <NewOpponent room={room} state={state} primary={!rival} />
      </div>
      <Leave room={room} />
    </>
  );
}
