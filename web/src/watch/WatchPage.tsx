import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RoomPage } from "../race/RoomPage";
import { type Address, watchPath } from "../room/address";
import type { RoomClient } from "../room/client";
import { Choice } from "../ui/Choice";
import { RoomOverlay } from "./Overlay";
import { OverlayOffer } from "./OverlayDialog";
import type { OverlayOptions } from "./overlayOptions";
import { t } from "./sentences";

interface Props {
  address: Address;
  /** An event's overlay, without its page. It comes from a higher layer. */
  eventPreview(code: string, options: OverlayOptions): ComponentChildren;
}

/** A room's page for a spectator, who may want to put it on a stream. */
export function WatchPage({ address, eventPreview }: Props) {
  return <RoomPage address={address} tools={(room) => <Offer room={room} eventPreview={eventPreview} />} />;
}

/** A heat lasts one round, so it offers its event's overlay first. */
function Offer({ room, eventPreview }: { room: RoomClient } & Pick<Props, "eventPreview">) {
  const [subject, setSubject] = useState<"event" | "heat">("event");
  const event = room.state?.event?.code;
  const ofEvent = event !== undefined && subject === "event";
  return (
    <OverlayOffer
      path={ofEvent ? `/e/${event}` : watchPath(room.address.code)}
      parts={ofEvent ? ["clock", "score"] : undefined}
      preview={(options) =>
        ofEvent ? eventPreview(event, options) : <RoomOverlay room={room} options={options} />
      }
    >
      {event && (
        <Choice<typeof subject>
          label={t.overlay.subject}
          options={[
            { value: "event", label: t.overlay.wholeEvent },
            { value: "heat", label: t.overlay.thisHeat },
          ]}
          value={subject}
          onChange={setSubject}
        />
      )}
      {room.state?.you.key === "accepted" && !ofEvent && <p class="callout">{t.overlay.withoutKey}</p>}
    </OverlayOffer>
  );
}
