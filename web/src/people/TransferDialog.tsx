import { clock } from "../text/format";
import { Dialog } from "../ui/Dialog";
import { LinkRow } from "../ui/LinkRow";
import { LocalLinkNote } from "../ui/LocalLinkNote";
import { QrCode } from "../ui/QrCode";
import { useSince } from "../ui/useSince";
import { t } from "./sentences";

export interface Offer {
  link: string;
  /** On the scale of `performance.now`. */
  expiresAt: number;
}

export function TransferDialog({ link, expiresAt, onClose }: Offer & { onClose(): void }) {
  const left = -useSince(expiresAt);
  return (
    <Dialog title={t.useElsewhere} onClose={onClose}>
      {left <= 0 ? (
        <p role="alert">{t.transferExpired}</p>
      ) : (
        <>
          <p class="note">
            {t.transferHelp(
              <span role="timer" translate={false}>
                {clock(left)}
              </span>,
            )}
          </p>
          <div class="qr transfer">
            <QrCode text={link} />
          </div>
          <LinkRow label={t.oneTimeLink} url={link} />
          <LocalLinkNote />
        </>
      )}
    </Dialog>
  );
}
