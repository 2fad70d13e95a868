import { useCallback, useState } from "preact/hooks";
import { loadNextPageAfresh } from "../browser/router";
import { outdatedBy, servedBuild } from "../browser/upgrade";
import { useRefresh } from "../browser/useRefresh";
import { useReloadWhenStill } from "../browser/useReloadWhenStill";

const checkEveryMs = 5 * 60_000;

/**
 * An installed copy has no reload button, and a phone resumes it for weeks without loading it again. So the
 * page asks for the server's build whenever it is resumed. Once that differs, the next link loads the new client.
 */
export function useFreshClient(path: string): void {
  const [outdated, setOutdated] = useState(false);
  const check = useCallback(async () => {
    if (!outdatedBy(await servedBuild())) return;
    loadNextPageAfresh();
    setOutdated(true);
  }, []);
  useRefresh(check, checkEveryMs);
  // The dailies have nothing to lose by a reload. Their next link starts a clock, which a download should not delay.
  useReloadWhenStill(outdated && path.startsWith("/daily"));
}
