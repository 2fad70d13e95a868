import { useEffect, useState } from "preact/hooks";
import { onRetry } from "../api/retry";
import { listKinds } from "../api/rooms";
import { backoffMs } from "../room/backoff";
import type { Kind as ServerKind } from "../wire";

let known: ServerKind[] | undefined;

/** The kinds and sizes that the server generates. Asks until it has an answer. */
export function useServerKinds(): ServerKind[] | undefined {
  const [serverKinds, setServerKinds] = useState(known);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (serverKinds) return;
    const ask = async () => {
      known = await listKinds().catch(() => known);
      if (known) setServerKinds(known);
      else setFailures(failures + 1);
    };
    const timer = setTimeout(ask, failures && backoffMs(failures, Math.random()));
    const stopRetrying = onRetry(ask);
    return () => {
      clearTimeout(timer);
      stopRetrying();
    };
  }, [serverKinds, failures]);
  return serverKinds;
}
