import { useEffect, useState } from "preact/hooks";
import { explain } from "../api/errors";
import type { Refusal } from "../wire";

/** Says for a few seconds why the server refused a command. */
export function Toast({ refusal }: { refusal?: Refusal }) {
  const [seen, setSeen] = useState<Refusal>();
  useEffect(() => {
    const timer = setTimeout(() => setSeen(refusal), 6000);
    return () => clearTimeout(timer);
  }, [refusal]);
  if (!refusal || refusal === seen) return null;
  return (
    <p class="toast" role="alert">
      {explain(refusal.message)}
    </p>
  );
}
