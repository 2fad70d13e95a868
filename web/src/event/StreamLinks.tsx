import { useAttempt } from "../api/useAttempt";
import { projectorPath } from "../event-feed/address";
import { EventOverlayOffer } from "../projector/EventOverlay";
import { LinkRow } from "../ui/LinkRow";
import { LocalLinkNote } from "../ui/LocalLinkNote";
import type { Event } from "../wire";
import { commandsFor } from "./requests";
import { t } from "./sentences";

/** The links for other screens: the projector, a stream's overlay and the commentator's. */
export function StreamLinks({ event: { code, you } }: { event: Event }) {
  const { busy, attempt, problem } = useAttempt();
  const { makeCommentary, revokeCommentary } = commandsFor(code);
  const key = you.commentary;
  return (
    <div class="stream-links">
      <h3>{t.stream.projector}</h3>
      <p class="note">{t.stream.projectorHelp}</p>
      <LinkRow label={t.stream.projector} url={location.origin + projectorPath(code)} />
      <h3>{t.stream.overlay}</h3>
      <p class="note">{t.stream.overlayHelp}</p>
      <EventOverlayOffer code={code} />
      <h3>{t.stream.commentary}</h3>
      <p class="note">{t.stream.commentaryHelp}</p>
      {key && <LinkRow label={t.stream.commentary} url={location.origin + projectorPath(code, key)} />}
      {problem}
      <button
        type="button"
        aria-busy={busy}
        onClick={() => busy || attempt(key ? revokeCommentary : makeCommentary)}
      >
        {key ? t.stream.revoke : t.stream.make}
      </button>
      <LocalLinkNote />
    </div>
  );
}
