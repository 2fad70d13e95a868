import { useEffect, useState } from "preact/hooks";
import type { Address } from "../room/address";
import { RoomClient } from "../room/client";
import { wakeWithTab } from "../room/wake";
import { useRerender } from "../ui/useRerender";
import { useUpgradeReload } from "./useUpgradeReload";

/** Stays connected to a room while the component is mounted, and renders it again on every change. */
export function useRoom(address: Address): RoomClient {
  const [room] = useState(() => new RoomClient(address));
  const rerender = useRerender();
  useEffect(() => {
    const stopWaking = wakeWithTab(room.connection);
    // A new commentator's link differs from the old one only in its fragment, so opening it loads no page.
    const rekey = () => address.watch && room.connection.open();
    addEventListener("hashchange", rekey);
    room.onChange = rerender;
    void room.connection.open();
    return () => {
      stopWaking();
      removeEventListener("hashchange", rekey);
      room.connection.close();
    };
  }, [room]);
  useUpgradeReload(room);
  return room;
}
