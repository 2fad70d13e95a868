import { usePending } from "../ui/usePending";
import type { Command } from "../wire";
import type { RoomClient } from "./client";

/** The wait between two reactions: a little over the server's limit. */
const cooldownMs = 2200;

const lastSent = new WeakMap<RoomClient, number>();

/** Keeps a player's reactions and calls within the one limit that the server has for both. */
export function useReactionPace(room: RoomClient) {
  const cooldownEnd = () => (lastSent.get(room) ?? -cooldownMs) + cooldownMs;
  const coolingDown = usePending(cooldownEnd());
  /** Reports whether it was time to send. */
  const sendPaced = (command: Command): boolean => {
    if (performance.now() < cooldownEnd()) return false;
    lastSent.set(room, performance.now());
    room.send(command);
    room.onChange(); // every button that shares the limit shows it
    return true;
  };
  return { coolingDown, sendPaced };
}
