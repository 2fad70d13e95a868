import type { RoomProps } from "../room/props";
import { isHost } from "../room/seats";
import { OrganiseSwitch } from "../setup/OrganiseSwitch";
import type { State } from "../wire";
import { Commentary } from "./Commentary";
import { hostStandsIn } from "./StandIn";
import { t } from "./sentences";

/** Whether the viewer may sit out, and hand out a commentator's link. A stand-in host may not. */
export function mayOrganise(state: State): boolean {
  return !!state.organising && isHost(state) && !hostStandsIn(state);
}

/** The host's choices for running races in front of an audience, before and between races. */
export function Organising({ room, state }: RoomProps) {
  if (!mayOrganise(state)) return null;
  return (
    <div class="organising">
      <OrganiseSwitch checked={!!state.organiser} onChange={(on) => room.send({ type: "organise", on })} />
      <CommentaryDetails room={room} state={state} />
    </div>
  );
}

export function CommentaryDetails({ room, state }: RoomProps) {
  return (
    <details class="more">
      <summary>
        {t.commentaryLink} <small>{state.commentated ? t.commentaryOn : t.commentaryOff}</small>
      </summary>
      <Commentary room={room} state={state} />
    </details>
  );
}
