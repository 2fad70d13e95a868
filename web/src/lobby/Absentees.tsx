import { CallBack } from "../room/CallBack";
import type { RoomProps } from "../room/props";
import { absentees, takesPart } from "../room/seats";
import { NameList } from "./NameList";
import { t } from "./sentences";

/** Who is away, and the button that calls them back. During a race, only those whom it waits for. */
export function Absentees({ room, state }: RoomProps) {
  const awaited = absentees(state).filter(({ status }) => state.phase !== "racing" || status === "solving");
  if (awaited.length === 0 || !takesPart(state)) return null;
  return (
    <CallBack room={room} state={state}>
      {t.areAway(<NameList of={awaited} />, awaited.length)}
    </CallBack>
  );
}
