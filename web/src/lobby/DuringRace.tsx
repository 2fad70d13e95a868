import type { RoomProps } from "../room/props";
import { isHost } from "../room/seats";
import { ConfirmedButton } from "../ui/ConfirmedButton";
import { Absentees } from "./Absentees";
import { OpenCommentary } from "./Commentary";
import { CommentaryDetails, mayOrganise } from "./Organising";
import { t } from "./sentences";

/** During a race in a private room, for a viewer who is not solving it. */
export function DuringRace({ room, state }: RoomProps) {
  const organises = mayOrganise(state);
  const racedSprint = state.settings.sprint && state.you.role === "player";
  return (
    <>
      <Absentees room={room} state={state} />
      {state.organising && isHost(state) && !racedSprint && (
        <div class="host-controls">
          {organises && state.you.role === "organiser" && <OpenCommentary room={room} state={state} />}
          <EndRace room={room} state={state} />
        </div>
      )}
      {organises && <CommentaryDetails room={room} state={state} />}
    </>
  );
}

function EndRace({ room, state }: RoomProps) {
  const solving = state.players.filter(({ status }) => status === "solving").length;
  const end = () => room.send({ type: "end", race: state.race });
  return (
    <ConfirmedButton
      label={t.endRace}
      question={t.endRaceQuestion}
      yes={t.endNow}
      no={t.letThemRace}
      onConfirm={end}
    >
      {t.endRaceWarning(solving)}
    </ConfirmedButton>
  );
}
