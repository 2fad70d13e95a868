import { useEffect, useMemo, useState } from "preact/hooks";
import type { EventFeed } from "../event-feed/feed";
import { latestRound } from "../event-feed/rounds";
import { commentaryKey } from "../room/address";
import { RoomClient } from "../room/client";
import { wakeWithTab } from "../room/wake";
import { useRerender } from "../ui/useRerender";
import type { Event, Round } from "../wire";
import { useThrottled } from "./useThrottled";

/** The index of a heat, "auto" for the leader's heat or every match of the finals, or "none". */
export type HeatChoice = number | "auto" | "none";

const leaderHoldMs = 10_000;

/** The running round, if this page may see its boards: late, or live with a commentator's key. */
export function roundWithBoards(event?: Event): Round | undefined {
  const round = event?.phase === "round" ? latestRound(event) : undefined;
  return round && (round.settings.boardDelaySeconds || commentaryKey()) ? round : undefined;
}

/**
 * The viewer's choice of boards. Only a commentator gets them unasked: the racers may be facing this screen,
 * and even a late board gives the answer away.
 */
export function useHeatChoice(round: number): [HeatChoice, (choice: HeatChoice) => void] {
  const [picked, setPicked] = useState<{ round: number; choice: HeatChoice }>();
  const choose = (choice: HeatChoice) => setPicked({ round, choice });
  if (!picked) return [commentaryKey() ? "auto" : "none", choose];
  // Heats are drawn anew for each round.
  const outdated = typeof picked.choice === "number" && picked.round !== round;
  return [outdated ? "auto" : picked.choice, choose];
}

/** Watches the chosen heats of the running round, if it has boards to show. */
export function useHeats({ event, lanes }: EventFeed, choice: HeatChoice): RoomClient[] {
  const round = roundWithBoards(event);
  // A finisher's board no longer moves.
  const leader = lanes?.leaders.find(({ status }) => status === "solving") ?? lanes?.leaders[0];
  const leadersHeat = useThrottled(leader?.heat, leaderHoldMs);
  const chosen = (heat: number) => {
    if (choice !== "auto") return heat === choice;
    return !!round?.stage || heat === leadersHeat;
  };
  return useWatchedRooms(round?.heats.flatMap(({ room }, heat) => (room && chosen(heat) ? room : [])) ?? []);
}

function useWatchedRooms(codes: string[]): RoomClient[] {
  const rooms = useMemo(() => codes.map((code) => new RoomClient({ code, watch: true })), [codes.join()]);
  const rerender = useRerender();
  useEffect(() => {
    const stops = rooms.map((room) => {
      room.onChange = rerender;
      void room.connection.open();
      return wakeWithTab(room.connection);
    });
    return () => {
      for (const stop of stops) stop();
      for (const room of rooms) room.connection.close();
    };
  }, [rooms]);
  return rooms;
}
