import type { ComponentChildren } from "preact";
import type { RoomProps } from "./props";
import { takesPart } from "./seats";
import { t } from "./sentences";
import { useReactionPace } from "./useReactionPace";

/** Says who is away, in the caller's words, beside the button that calls them back. */
export function CallBack({ room, state, children }: RoomProps & { children: ComponentChildren }) {
  const { coolingDown, sendPaced } = useReactionPace(room);
  // A node that names no node is of the first release, which has no calls.
  const canCall = takesPart(state) && state.node !== undefined;
  return (
    <div class="callout call-back">
      <p role="status">{children}</p>
      {canCall && (
        <button type="button" aria-disabled={coolingDown} onClick={() => sendPaced({ type: "call" })}>
          {t.callBack}
        </button>
      )}
    </div>
  );
}
