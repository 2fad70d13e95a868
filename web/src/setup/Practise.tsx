import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { load, save } from "../browser/storage";
import type { Settings } from "../wire";
import { practise } from "./practice";
import { t } from "./sentences";

const untimedKey = "untimedPractice";

/** The button that starts practice, and the remembered choice of whether it has a clock. */
export function Practise({ settings, label }: { settings: Settings; label: string }) {
  const { busy, attempt, problem } = useAttempt();
  const [untimed, setUntimed] = useState(() => load(untimedKey) === true);
  const choose = (next: boolean) => {
    setUntimed(next);
    save(untimedKey, next);
  };
  return (
    <>
      <button
        type="button"
        class="primary"
        aria-busy={busy}
        onClick={() => busy || attempt(() => practise({ ...settings, untimed }))}
      >
        {label}
      </button>
      <div class="practice-clock">
        <label>
          <input
            type="checkbox"
            checked={untimed}
            onChange={(event) => choose(event.currentTarget.checked)}
          />
          {t.untimedPractice}
        </label>
      </div>
      {problem}
    </>
  );
}
