import { useLayoutEffect, useMemo } from "preact/hooks";
import { wakeWithTab } from "../room/wake";
import { useRerender } from "../ui/useRerender";
import { EventFeed } from "./feed";

/** Long enough for the next page's script to arrive. */
const lingerMs = 10_000;

const feeds = new Map<string, SharedFeed>();

/**
 * One socket for all the components that show an event. It outlasts a change of page, so that a
 * thousand entrants do not all reconnect as they go to their seats and back.
 */
class SharedFeed extends EventFeed {
  private readonly listeners = new Set<() => void>();
  private stopWaking?: () => void;
  private closing?: ReturnType<typeof setTimeout>;

  override onChange = () => {
    for (const listener of this.listeners) listener();
  };

  /** Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    clearTimeout(this.closing);
    this.listeners.add(listener);
    if (!this.stopWaking) {
      this.stopWaking = wakeWithTab(this.connection);
      void this.connection.open();
    }
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.closing = setTimeout(() => this.close(), lingerMs);
    };
  }

  private close(): void {
    this.stopWaking?.();
    this.connection.close();
    feeds.delete(this.code);
  }
}

function feedOf(code: string): SharedFeed {
  const feed = feeds.get(code) ?? new SharedFeed(code);
  feeds.set(code, feed);
  return feed;
}

/** An event's feed. The component renders again on every change. */
export function useEvent(code: string): EventFeed {
  const feed = useMemo(() => feedOf(code), [code]);
  const rerender = useRerender();
  useLayoutEffect(() => feed.subscribe(rerender), [feed]);
  return feed;
}
