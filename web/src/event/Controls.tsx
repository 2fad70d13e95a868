import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { projectorPath } from "../event-feed/address";
import { Dialog } from "../ui/Dialog";
import type { Event } from "../wire";
import { Entrants } from "./Entrants";
import { Invite } from "./Invite";
import { RoundControl } from "./RoundControl";
import { commandsFor } from "./requests";
import { StreamLinks } from "./StreamLinks";
import { t } from "./sentences";

/** The organiser's card. */
export function Controls({ event, onEdit }: { event: Event; onEdit(): void }) {
  const [panel, setPanel] = useState<"invite" | "entrants" | "stream">();
  const { attempt, problem } = useAttempt();
  const { code, entryClosed } = event;
  const over = event.phase === "finished";
  const close = () => setPanel(undefined);
  const toggleEntry = () => attempt(() => commandsFor(code).change({ entryClosed: !entryClosed }));
  return (
    <section class="card event-controls" aria-label={t.controls.title}>
      <h2>{t.controls.title}</h2>
      {!over && <RoundControl event={event} />}
      <div class="event-buttons">
        <a class="button" href={projectorPath(code)} target="_blank" rel="noopener">
          {t.controls.projector}
        </a>
        <button type="button" onClick={() => setPanel("invite")}>
          {t.controls.invite}
        </button>
        <button type="button" onClick={onEdit}>
          {t.controls.edit}
        </button>
        <button type="button" onClick={() => setPanel("entrants")}>
          {t.controls.entrants}
        </button>
        <button type="button" onClick={() => setPanel("stream")}>
          {t.controls.stream}
        </button>
        {!over && (
          <button type="button" onClick={toggleEntry}>
            {entryClosed ? t.controls.openEntry : t.controls.closeEntry}
          </button>
        )}
      </div>
      {problem}
      {panel === "invite" && (
        <Dialog title={t.invite.title} onClose={close}>
          <Invite code={code} />
        </Dialog>
      )}
      {panel === "entrants" && (
        <Dialog title={t.manage.title} onClose={close}>
          <Entrants event={event} />
        </Dialog>
      )}
      {panel === "stream" && (
        <Dialog title={t.stream.title} onClose={close}>
          <StreamLinks event={event} />
        </Dialog>
      )}
    </section>
  );
}
