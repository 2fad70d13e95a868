import { createRoom } from "../api/rooms";
import { navigate } from "../browser/router";
import { seatPath } from "../room/address";
import type { Settings } from "../wire";

let pending: string | undefined;

/** Goes to a new room that starts by itself. */
export async function practise(settings: Settings): Promise<void> {
  const { code } = await createRoom({ ...settings, bestOf: 0, listed: false, boardDelaySeconds: 0 });
  pending = code;
  navigate(seatPath(code));
}

/** Whether this room's lobby should start at once. True once only. */
export function takePractice(code: string): boolean {
  const due = pending === code;
  pending = undefined;
  return due;
}
