import { useState } from "preact/hooks";
import { explain } from "./errors";

/** Runs requests for a form, and keeps the reason why the latest one failed. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const attempt = async (work: () => Promise<void>) => {
    setBusy(true);
    setProblem("");
    await work().catch((error) => setProblem(explain(error)));
    setBusy(false);
  };
  return {
    busy,
    attempt,
    dismiss: () => setProblem(""),
    problem: problem && (
      <p class="problem" role="alert">
        {problem}
      </p>
    ),
  };
}
