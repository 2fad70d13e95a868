import { outdatedBy } from "../browser/upgrade";
import { useReloadWhenStill } from "../browser/useReloadWhenStill";
import { modeOf } from "../modes";
import type { RoomClient } from "../room/client";

/** Reloads a tab from another build between races, once its user has been still for a moment. */
export function useUpgradeReload(room: RoomClient): void {
  const due = outdatedBy(room.state?.build) && mayReload(room);
  useReloadWhenStill(due, () => mayReload(room));
}

function mayReload({ state, safeToReload }: RoomClient): boolean {
  const aboutToStart = state?.phase === "lobby" && modeOf(state).startsByItself;
  return safeToReload && !aboutToStart;
}
