import { useLayoutEffect, useState } from "preact/hooks";
import { guardPage } from "../browser/router";
import type { RoomClient } from "../room/client";
import { Confirm } from "../ui/Confirm";
import { t } from "./sentences";

/** While mounted, asks before the player walks out of a rated race. */
export function RatedGuard({ room }: { room: RoomClient }) {
  const [destination, setDestination] = useState<string>();
  useLayoutEffect(() => guardPage(setDestination), []);
  if (!destination) return null;
  const answer = (yes: boolean) => {
    setDestination(undefined);
    if (yes) room.leave(destination);
  };
  return (
    <Confirm question={t.leaveQuestion} yes={t.leave} no={t.stay} onAnswer={answer}>
      {t.leaveWarning}
    </Confirm>
  );
}
