import { useEffect, useState } from "preact/hooks";
import type { RoomClient } from "./client";

/** Says for a few seconds why the server refused a command. */
export function Toast({ refusal }: Pick<RoomClient, "refusal">) {
  const [seen, setSeen] = useState<typeof refusal>();
  useEffect(() => {
    const timer = setTimeout(() => setSeen(refusal), 6000);
    return () => clearTimeout(timer);
  }, [refusal]);
  if (!refusal || refusal === seen) return null;
  return (
    <p class="toast" role="alert">
      {refusal.text}
    </p>
  );
}
