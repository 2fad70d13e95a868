import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { outdatedBy, reloadForUpgrade, servedBuild } from "../browser/upgrade";
import { NotLoaded } from "./Notices";
import { Shell } from "./Shell";
import { t } from "./sentences";

interface Props<T> {
  /** Must be the same function on every render: its result is kept under it. */
  load(): Promise<T>;
  /** Shown if the download fails. The default is a whole page. */
  failed?: ComponentChildren;
  children(loaded: T): ComponentChildren;
}

// What has loaded renders at once the next time, so that the back button can restore the scroll position.
const loaded = new Map<unknown, unknown>();

/** Renders a part of the client that is downloaded when it is first needed. */
export function OnDemand<T>({ load, failed, children }: Props<T>) {
  const [outcome, setOutcome] = useState<{ failure?: unknown }>();
  useLayoutEffect(() => {
    if (loaded.has(load)) return;
    load().then(
      (value) => {
        loaded.set(load, value);
        setOutcome({});
      },
      async () => {
        // An upgrade takes the old files away. A whole page that is missing has nothing to lose by a reload.
        const path = location.pathname;
        const outdated = failed === undefined && outdatedBy(await servedBuild());
        const reloading = outdated && path === location.pathname && reloadForUpgrade();
        if (!reloading) setOutcome({ failure: load });
      },
    );
  }, [load]);
  if (loaded.has(load)) return <>{children(loaded.get(load) as T)}</>;
  if (outcome?.failure !== load) return null;
  if (failed !== undefined) return <>{failed}</>;
  return (
    <Shell title={t.notLoadedTitle}>
      <NotLoaded />
    </Shell>
  );
}
