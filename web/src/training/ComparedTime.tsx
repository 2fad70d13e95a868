import { request } from "../api/request";
import { useReply } from "../api/useReply";
import { viewerIn } from "../room/seats";
import { Icon } from "../ui/Icon";
import type { Comparison, State } from "../wire";
import { compare } from "./trend";

/** How the viewer's time in a finished race compares with their earlier ones. */
export function ComparedTime({ state }: { state: State }) {
  const me = viewerIn(state);
  const mayBeFair = me?.status === "solved" && !me.tally && me.hints === 0 && !me.tooFast && !state.imported;
  return mayBeFair && state.replay ? <Compared replay={state.replay} /> : null;
}

/** A failure shows nothing: the result stands without this line, and the request is retried. */
function Compared({ replay }: { replay: string }) {
  const { reply } = useReply(replay, () => request<Comparison>("GET", `/session/times/${replay}`));
  const compared = reply && compare(reply);
  return (
    <p class="compared" data-best={compared?.best || undefined} aria-live="polite">
      {compared?.best && <Icon name="cup" />} {compared?.words}
    </p>
  );
}
