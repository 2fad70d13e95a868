import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../browser/router";
import { useEvent } from "../event-feed/useEvent";
import { seatPath } from "../room/address";
import { Icon } from "../ui/Icon";
import { setFollowed } from "./followed";
import { seatDue, useFollow, useTakeSeat } from "./seat";
import { t } from "./sentences";

/** Takes an entrant who is on another page to their seat. One who is in a room may be racing, so is only called. */
export function EventCall({ code, path }: { code: string; path: string }) {
  const { event, status } = useEvent(code);
  const [dismissed, setDismissed] = useState<string>();
  const inRoom = path.startsWith("/r/");
  useFollow(event);
  useTakeSeat(inRoom ? undefined : event);
  useEffect(() => {
    if (status === "missing" || status === "signed_out") setFollowed(code, false);
  }, [status]);

  const room = seatDue(event);
  if (!event || !room || !inRoom || room === dismissed) return null;
  const seat = seatPath(room);
  if (seat === path) return null;
  return (
    <section class="summons" aria-label={t.yourEvent}>
      <p role="alert">{t.roundHasBegun(<bdi>{event.name}</bdi>)}</p>
      <a class="button" {...linkTo(seat)}>
        {t.takeSeat}
      </a>
      <button type="button" aria-label={t.dismiss} title={t.dismiss} onClick={() => setDismissed(room)}>
        <Icon name="cross" />
      </button>
    </section>
  );
}
