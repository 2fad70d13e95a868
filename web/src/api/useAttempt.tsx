import { useState } from "preact/hooks";
import { Problem } from "./Problem";

/** Runs requests for a form, and keeps the reason why the latest one failed. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const attempt = async (work: () => Promise<void>) => {
    setBusy(true);
    setError(undefined);
    await work().catch(setError);
    setBusy(false);
  };
  return {
    busy,
    attempt,
    error,
    dismiss: () => setError(undefined),
    problem: <Problem error={error} />,
  };
}
