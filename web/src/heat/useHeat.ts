import { eventPath } from "../event-feed/address";
import { roundTitle } from "../event-feed/rounds";
import { useEvent } from "../event-feed/useEvent";
import type { State } from "../wire";
import { t } from "./sentences";

/** What a heat's event knows about it. Until the event's socket answers, only `title` and `path` are set. */
export function useHeat({ event: ref = { code: "", round: 0 } }: State) {
  const { event, lanes } = useEvent(ref.code);
  const round = event?.rounds.find(({ number }) => number === ref.round);
  return {
    event,
    round,
    path: eventPath(ref.code),
    title: event && round ? roundTitle(event, round) : t.round(ref.round),
    lanes: lanes?.round === ref.round ? lanes : undefined,
    result: event?.you.standing?.results.find((result) => result.round === ref.round),
    /** Whether places count across several rooms. In the finals, each match stands alone. */
    acrossHeats: !!round && !round.stage && round.heats.length > 1,
  };
}
