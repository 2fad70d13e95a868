import { useEffect } from "preact/hooks";
import { linkTo } from "../browser/router";
import { useWakeLock } from "../browser/useWakeLock";
import { joinPath } from "../event-feed/address";
import { useEvent } from "../event-feed/useEvent";
import { useUpgradeBetweenRounds } from "../event-feed/useUpgradeBetweenRounds";
import { useFollow, useTakeSeat } from "../heat/seat";
import { SignedOut } from "../room/Notices";
import { Notice } from "../site/Notices";
import { Shell } from "../site/Shell";
import { EditEvent } from "./EditEvent";
import { EventView } from "./EventView";
import { planOf } from "./plan";
import { t } from "./sentences";
import { useStoredPlan } from "./useStoredPlan";

/** An event's own address: where people join, wait between rounds and see the standings, and where it is run. */
export function EventPage({ code }: { code: string }) {
  const feed = useEvent(code);
  const { event, status } = feed;
  const [edit, setEdit] = useStoredPlan(code);
  const waiting = !!event?.you.entered && event.phase !== "finished";
  useFollow(event);
  useTakeSeat(event);
  useWakeLock(waiting);
  useUpgradeBetweenRounds(event);
  useEffect(() => {
    // A countdown does not wait for a download.
    if (waiting) import("../race/RoomPage").catch(() => {});
  }, [waiting]);

  if (status === "signed_out")
    return (
      <Shell>
        <SignedOut />
      </Shell>
    );
  if (status === "missing") return <MissingEvent />;
  if (!event)
    return (
      <Shell title={t.event}>
        {status === "reconnecting" ? (
          <Notice sign="…" title={t.unreachable} text={feed.problem ?? t.keepsTrying} />
        ) : (
          <p class="pending note" role="status">
            {t.loading}
          </p>
        )}
      </Shell>
    );
  return (
    <Shell title={event.name}>
      {edit && event.you.organiser ? (
        <EditEvent event={event} edit={edit} onChange={setEdit} />
      ) : (
        <EventView feed={feed} event={event} onEdit={() => setEdit(planOf(event))} />
      )}
    </Shell>
  );
}

export function MissingEvent() {
  return (
    <Shell title={t.noSuchEvent}>
      <Notice sign="?" title={t.noSuchEvent} text={t.noSuchEventText}>
        <a class="button primary" {...linkTo(joinPath)}>
          {t.typeCode}
        </a>
        <a class="button" {...linkTo("/events")}>
          {t.events.title}
        </a>
      </Notice>
    </Shell>
  );
}
