import { linkTo } from "../browser/router";
import { eventPath } from "../event-feed/address";
import type { Replay } from "../wire";
import { t } from "./sentences";

export function EventLink({ replay: { event } }: { replay: Replay }) {
  if (!event) return null;
  return (
    <nav class="back-to-event" aria-label={t.event}>
      <a {...linkTo(eventPath(event.code))}>{t.backToEvent}</a>
    </nav>
  );
}
