import { useEffect } from "preact/hooks";
import { reloadForUpgrade } from "./upgrade";

/** Long enough to see who won, or to ask for a rematch. */
const pauseMs = 3000;

/** While an upgrade is `due`, reloads once the user has been still for a moment. `mayReload` has the last word. */
export function useReloadWhenStill(due: boolean, mayReload = () => true): void {
  useEffect(() => {
    if (!due) return;
    let timer: ReturnType<typeof setTimeout>;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        const reloading = mayReload() && !userIsBusy() && reloadForUpgrade();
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

/** A reload would close a dialog, or lose what is being typed. */
function userIsBusy(): boolean {
  const typingSelector = "textarea:focus, input:focus:not([type=radio], [type=checkbox], [readonly])";
  return document.querySelector(`dialog[open], ${typingSelector}`) !== null;
}
