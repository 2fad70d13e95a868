import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useRefreshOnReturn } from "../browser/useRefresh";
import { explain, isTemporary } from "./errors";
import { onRetry, retryFailed } from "./retry";
import { t } from "./sentences";

const retryMs = 5000;

/** What `ask` resolves to. It is asked again when `key` changes, and on `reload`, which keeps the old reply up. */
export function useReply<T>(key: string, ask: () => Promise<T>) {
  const [outcome, setOutcome] = useState<{ key: string; reply?: T; error?: unknown }>();
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    ask().then(
      (reply) => wanted && setOutcome({ key, reply }),
      (error) =>
        wanted && setOutcome((old) => ({ key, reply: old?.key === key ? old.reply : undefined, error })),
    );
    return () => {
      wanted = false;
    };
  }, [key, round]);
  const { reply, error } = outcome?.key === key ? outcome : { reply: undefined, error: undefined };
  const reload = useCallback(() => setRound((n) => n + 1), []);
  useRetry(error, reload);
  /** Stands in for a reply that has not come. */
  const pending = error ? (
    <div class="pending">
      <p class="problem" role="alert">
        {explain(error)}
      </p>
      <button type="button" onClick={retryFailed}>
        {t.tryAgain}
      </button>
    </div>
  ) : (
    <p class="pending note" role="status">
      {t.loading}
    </p>
  );
  return { reply, error, reload, pending };
}

/** Asks again when any "Try again" is pressed, and by itself while the failure is one that may pass. */
function useRetry(error: unknown, reload: () => void): void {
  // A layout effect, so that the button works from the moment that it shows.
  useLayoutEffect(() => (error ? onRetry(reload) : undefined), [error]);
  useEffect(() => {
    if (!isTemporary(error)) return;
    // The jitter keeps a restarted server from being met by everyone at once.
    const waitMs = error.retryAfterMs + retryMs * (1 + Math.random());
    const timer = setTimeout(() => document.hidden || reload(), waitMs);
    return () => clearTimeout(timer);
  }, [error]);
  useRefreshOnReturn(isTemporary(error) ? reload : undefined);
}
