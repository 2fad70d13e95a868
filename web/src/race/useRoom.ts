import { useEffect, useState } from "preact/hooks";
import type { Address } from "../room/address";
import { RoomClient } from "../room/client";
import { useUpgradeReload } from "./useUpgradeReload";

/** Stays connected to a room while the component is mounted, and renders it again on every change. */
export function useRoom(address: Address): RoomClient {
  const [room] = useState(() => new RoomClient(address));
  const [, setVersion] = useState(0);
  useEffect(() => {
    // The wall clock, because performance.now stands still while a phone sleeps.
    let hiddenAt: number | undefined;
    const wake = () => {
      if (document.hidden) {
        hiddenAt ??= Date.now();
        return;
      }
      room.connection.wake(Date.now() - (hiddenAt ?? Date.now()));
      hiddenAt = undefined;
    };
    const events = ["online", "offline", "visibilitychange"];
    for (const event of events) addEventListener(event, wake);
    room.onChange = () => setVersion((version) => version + 1);
    void room.connection.open();
    return () => {
      for (const event of events) removeEventListener(event, wake);
      room.connection.close();
    };
  }, [room]);
  useUpgradeReload(room);
  return room;
}
