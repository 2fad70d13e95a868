import { useEffect } from "preact/hooks";

/** Keeps the screen from sleeping while `wanted`. Browsers offer this on HTTPS and localhost only. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const renew = async (lock?: WakeLockSentinel) => {
      if (document.hidden || (lock && !lock.released)) return lock;
      // A phone that is saving power refuses, and the race goes on without.
      return navigator.wakeLock.request("screen").catch(() => undefined);
    };
    const hold = () => {
      held = held.then(renew);
    };
    // The browser drops the lock when the tab is hidden, and Safari may give one only after a press.
    const events = ["visibilitychange", "pointerup"];
    for (const event of events) document.addEventListener(event, hold);
    hold();
    return () => {
      for (const event of events) document.removeEventListener(event, hold);
      void held.then((lock) => lock?.release());
    };
  }, [wanted]);
}
