import { useEffect, useState } from "preact/hooks";
import { explain } from "./errors";
import { t } from "./sentences";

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
  const reload = () => setRound((n) => n + 1);
  /** Stands in for a reply that has not come. */
  const pending = error ? (
    <div class="pending">
      <p class="problem" role="alert">
        {explain(error)}
      </p>
      <button type="button" onClick={reload}>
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
