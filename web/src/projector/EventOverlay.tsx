import { eventPath, formatEventCode } from "../event-feed/address";
import { latestRound } from "../event-feed/rounds";
import { useEvent } from "../event-feed/useEvent";
import { useUpgradeBetweenRounds } from "../event-feed/useUpgradeBetweenRounds";
import { commentaryKey } from "../room/address";
import { OverlayOffer } from "../watch/OverlayDialog";
import { OverlayBanner, OverlayPage } from "../watch/OverlayPage";
import { type OverlayOptions, readOverlayOptions } from "../watch/overlayOptions";
import type { Event } from "../wire";
import { OverlayRound } from "./OverlayRound";
import { OverlayStandings } from "./OverlayStandings";
import { t } from "./sentences";

/** The page to lay over a stream of an event. */
export function EventOverlay({ code }: { code: string }) {
  const options = readOverlayOptions();
  useUpgradeBetweenRounds(useEvent(code).event);
  return (
    <OverlayPage options={options}>
      <EventOverlayContents code={code} options={options} />
    </OverlayPage>
  );
}

/** A button that opens the overlay's options, with a preview and the address to copy. */
export function EventOverlayOffer({ code }: { code: string }) {
  return (
    <OverlayOffer
      path={eventPath(code)}
      preview={(options) => <EventOverlayContents code={code} options={options} />}
    >
      {commentaryKey() && <p class="callout">{t.overlayWithoutKey}</p>}
    </OverlayOffer>
  );
}

/** The overlay without its page, as a preview also shows it. */
export function EventOverlayContents({ code, options }: { code: string; options: OverlayOptions }) {
  const feed = useEvent(code);
  const { event, status } = feed;
  if (status === "missing") return <p class="card">{t.noSuchEvent}</p>;
  if (status === "signed_out") return <p class="card">{t.signedOut}</p>;
  if (!event) return null;
  const round = latestRound(event);
  if (event.phase === "round" && round)
    return <OverlayRound key={round.number} feed={feed} options={options} event={event} round={round} />;
  return (
    <>
      <OverlayBanner title={<bdi translate={false}>{event.name}</bdi>}>
        <b>{status === "reconnecting" ? t.reconnecting : restingLabel(event)}</b>
      </OverlayBanner>
      <OverlayStandings event={event} options={options} />
    </>
  );
}

function restingLabel({ phase, code, entryClosed }: Event): string {
  if (phase === "lobby") return entryClosed ? t.startingSoon : t.joinWith(formatEventCode(code));
  return phase === "finished" ? t.finalStandings : t.standings;
}
