import { useLayoutEffect, useState } from "preact/hooks";
import { guardPage } from "../browser/router";
import type { RoomClient } from "../room/client";
import { Confirm } from "../ui/Confirm";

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
    <Confirm question="Leave this rated race?" yes="Leave" no="Stay" onAnswer={answer}>
      Leaving counts as a loss, and your rating will fall.
    </Confirm>
  );
}
