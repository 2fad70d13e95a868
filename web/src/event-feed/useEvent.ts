import { useEffect, useMemo, useState } from "preact/hooks";
import { outdatedBy } from "../browser/upgrade";
import { useReloadWhenStill } from "../browser/useReloadWhenStill";
import { wakeWithTab } from "../room/wake";
import { EventFeed } from "./feed";

/**
 * Stays connected to an event while the component is mounted, and renders it again on every change.
 * A tab from another build reloads between rounds, unless `holdReload` says that it has unsaved work.
 */
export function useEvent(code: string, holdReload = false): EventFeed {
  const feed = useMemo(() => new EventFeed(code), [code]);
  const [, setVersion] = useState(0);
  useEffect(() => {
    const stopWaking = wakeWithTab(feed.connection);
    feed.onChange = () => setVersion((version) => version + 1);
    void feed.connection.open();
    return () => {
      stopWaking();
      feed.connection.close();
    };
  }, [feed]);
  useReloadWhenStill(!holdReload && outdatedBy(feed.event?.build) && feed.event?.phase !== "round");
  return feed;
}
