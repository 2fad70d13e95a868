import { useEffect, useLayoutEffect } from "preact/hooks";
import { navigate } from "../browser/router";
import type { FrameProps } from "../room/props";
import { Shell } from "../site/Shell";
import { joinLabels } from "../text/format";
import { noteSeatDone, noteSeatShown, useFollow, useTakeSeat } from "./seat";
import { useHeat } from "./useHeat";

/** The page around a heat. It names the event, and moves on when the event has another place for the viewer. */
export function HeatFrame({ room, state, aside, children }: FrameProps) {
  const { event, title, path } = useHeat(state);
  const seated = !room.address.watch;
  const done = room.me?.status === "solved" || room.me?.status === "gave_up";
  useLayoutEffect(() => {
    if (seated) noteSeatShown(state.code);
    if (done) noteSeatDone(state.code);
  }, [done]);
  useFollow(event);
  useTakeSeat(seated ? event : undefined, { replace: true });
  const removed = room.status === "removed" || (seated && !!event?.you.barred);
  useEffect(() => {
    // The event's page says what has happened, and what they can still do.
    if (removed) navigate(path, { replace: true });
  }, [removed]);
  return (
    <Shell title={joinLabels(title, event?.name)} aside={aside}>
      {children}
    </Shell>
  );
}
