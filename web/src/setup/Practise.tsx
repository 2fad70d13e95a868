import { useAttempt } from "../api/useAttempt";
import type { Settings } from "../wire";
import { practise } from "./practice";

export function Practise({ settings, label }: { settings: Settings; label: string }) {
  const { busy, attempt, problem } = useAttempt();
  return (
    <>
      <button
        type="button"
        class="primary"
        aria-busy={busy}
        onClick={() => busy || attempt(() => practise(settings))}
      >
        {label}
      </button>
      {problem}
    </>
  );
}
