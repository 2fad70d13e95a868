import { useState } from "preact/hooks";
import { StartRace } from "../room/Seat";
import { absentees, type RoomProps } from "../room/seats";
import { Confirm } from "../ui/Confirm";
import type { Player } from "../wire";
import { NameList } from "./NameList";
import { t } from "./sentences";

/** The host's button that starts a race. It asks first if the race would start without someone. */
export function HostStart({ room, state, label }: RoomProps & { label: string }) {
  // Those who were away at the press. The question does not change under the host's finger.
  const [missing, setMissing] = useState<Player[]>();
  const press = () => {
    const away = absentees(state);
    if (away.length > 0) setMissing(away);
    else room.start();
  };
  const answer = (yes: boolean) => {
    setMissing(undefined);
    if (yes) room.start();
  };
  return (
    <>
      <StartRace room={room} label={label} onPress={press} />
      {missing && (
        <Confirm question={t.startWithoutQuestion} yes={t.startAnyway} no={t.wait} onAnswer={answer}>
          {t.startWithoutWarning(<NameList of={missing} />, missing.length)}
        </Confirm>
      )}
    </>
  );
}
