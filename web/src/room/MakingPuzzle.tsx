import { useState } from "preact/hooks";
import { useSince } from "../ui/useSince";
import { t } from "./sentences";

/**
 * Says that a puzzle is being generated, and after a second for how long. The bar is indeterminate,
 * because a generator searches at random and cannot tell how far it has come.
 */
export function MakingPuzzle() {
  const [began] = useState(() => performance.now());
  const seconds = Math.floor(useSince(began) / 1000);
  return (
    <span class="making-puzzle">
      {t.makingPuzzle}
      {seconds > 0 && (
        <span aria-hidden="true">
          <progress /> {t.secondsSoFar(seconds)}
        </span>
      )}
    </span>
  );
}
