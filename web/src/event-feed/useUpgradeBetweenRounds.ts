import { outdatedBy } from "../browser/upgrade";
import { useReloadWhenStill } from "../browser/useReloadWhenStill";
import type { Event } from "../wire";

/** Reloads a tab that is from another build than the server's, once no round is running. */
export function useUpgradeBetweenRounds(event?: Event): void {
  useReloadWhenStill(outdatedBy(event?.build) && event?.phase !== "round");
}
