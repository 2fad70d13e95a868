import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { ConfirmedButton } from "../ui/ConfirmedButton";
import { Dialog } from "../ui/Dialog";
import { LinkRow } from "../ui/LinkRow";
import { LocalLinkNote } from "../ui/LocalLinkNote";
import { QrCode } from "../ui/QrCode";
import { invitePath } from "./address";
import type { GroupProps } from "./props";
import { commandsFor } from "./requests";
import { t } from "./sentences";

/** The invite, which only the owner is sent. */
export function InviteCard({ group, reload }: GroupProps) {
  const { attempt, problem } = useAttempt();
  const [enlarged, setEnlarged] = useState(false);
  const [renewed, setRenewed] = useState(false);
  if (!group.invite) return null;
  const url = location.origin + invitePath(group.invite);
  const renew = () =>
    attempt(async () => {
      await commandsFor(group.id).renewInvite();
      setRenewed(true);
      reload();
    });
  return (
    <section class="card group-invite" aria-label={t.invitePeople}>
      <button type="button" class="group-qr" aria-label={t.enlargeQr} onClick={() => setEnlarged(true)}>
        <QrCode text={url} />
      </button>
      <div>
        <h2>{t.invitePeople}</h2>
        <p class="note" aria-live="polite">
          {renewed ? t.renewed : t.inviteHelp}
        </p>
        <LinkRow label={t.inviteLink} url={url} />
        <LocalLinkNote />
        <div class="row">
          <ConfirmedButton label={t.renew} question={t.renewQuestion} onConfirm={renew}>
            {t.renewText}
          </ConfirmedButton>
        </div>
        {problem}
      </div>
      {enlarged && (
        <Dialog title={t.scanToJoin} onClose={() => setEnlarged(false)}>
          <div class="qr">
            <QrCode text={url} />
          </div>
        </Dialog>
      )}
    </section>
  );
}
