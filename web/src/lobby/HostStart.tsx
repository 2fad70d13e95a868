import type { RoomProps } from "../room/props";
import { StartRace } from "../room/Seat";
import { absentees } from "../room/seats";
import { useConfirm } from "../ui/useConfirm";
import { NameList } from "./NameList";
import { t } from "./sentences";

/** The host's button that starts a race. It asks first if the race would start without someone. */
export function HostStart({ room, state, label }: RoomProps & { label: string }) {
  const { confirm, dialog } = useConfirm();
  const press = () => {
    const away = absentees(state);
    if (away.length === 0) return room.start();
    confirm({
      title: t.startWithoutQuestion,
      text: t.startWithoutWarning(<NameList of={away} />, away.length),
      yes: t.startAnyway,
      no: t.wait,
      onYes: () => room.start(),
    });
  };
  return (
    <>
      <StartRace room={room} label={label} onPress={press} />
      {dialog}
    </>
  );
}
