import { useEffect, useState } from "preact/hooks";
import { loadNextPageAfresh } from "../browser/router";
import { outdatedBy, servedBuild } from "../browser/upgrade";
import { useReloadWhenStill } from "../browser/useReloadWhenStill";

const checkEveryMs = 5 * 60_000;

/**
 * An installed copy has no reload button, and a phone resumes it for weeks without loading it again. So the
 * page asks for the server's build whenever it is resumed. Once that differs, the next link loads the new client.
 */
export function useFreshClient(path: string): void {
  const [outdated, setOutdated] = useState(false);
  useEffect(() => {
    const check = async () => {
      if (document.hidden || !outdatedBy(await servedBuild())) return;
      loadNextPageAfresh();
      setOutdated(true);
    };
    const timer = setInterval(check, checkEveryMs);
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
      removeEventListener("online", check);
    };
  }, []);
  // The dailies have nothing to lose by a reload. Their next link starts a clock, which a download should not delay.
  useReloadWhenStill(outdated && path.startsWith("/daily"));
}
