import { useEffect } from "preact/hooks";
import { outdatedBy, reloadForUpgrade } from "../browser/upgrade";
import { modeOf } from "../modes";
import type { RoomClient } from "../room/client";

/** Long enough to see who won, or to ask for a rematch. */
const pauseMs = 3000;

/** Reloads a tab from another build between races, once its user has been still for a moment. */
export function useUpgradeReload(room: RoomClient): void {
  const due = outdatedBy(room.state?.build) && mayReload(room);
  useEffect(() => {
    if (!due) return;
    let timer: ReturnType<typeof setTimeout>;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        const reloading = mayReload(room) && !userIsBusy() && reloadForUpgrade();
        if (!reloading) wait();
      }, pauseMs);
    };
    wait();
    const inputs = ["pointerdown", "keydown"];
    for (const input of inputs) addEventListener(input, wait);
    return () => {
      clearTimeout(timer);
      for (const input of inputs) removeEventListener(input, wait);
    };
  }, [due]);
}

function mayReload({ state, safeToReload }: RoomClient): boolean {
  const aboutToStart = state?.phase === "lobby" && modeOf(state).startsByItself;
  return safeToReload && !aboutToStart;
}

/** A reload would close a dialog, or lose what is being typed. */
function userIsBusy(): boolean {
  const typingSelector = "textarea:focus, input:focus:not([type=radio], [type=checkbox], [readonly])";
  return document.querySelector(`dialog[open], ${typingSelector}`) !== null;
}
