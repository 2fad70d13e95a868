import { clock } from "../text/format";
import { Dialog } from "../ui/Dialog";
import { LinkRow } from "../ui/LinkRow";
import { QrCode } from "../ui/QrCode";
import { useSince } from "../ui/useSince";

export interface Offer {
  link: string;
  /** On the scale of `performance.now`. */
  expiresAt: number;
}

export function TransferDialog({ link, expiresAt, onClose }: Offer & { onClose(): void }) {
  const left = -useSince(expiresAt);
  return (
    <Dialog title="Use on another device" onClose={onClose}>
      {left <= 0 ? (
        <p role="alert">This link has expired. Close this and make a new one.</p>
      ) : (
        <>
          <p class="note">
            Open this link there. It works once, within <span role="timer">{clock(left)}</span>. Keep it to
            yourself: whoever opens it can play as you and delete your data.
          </p>
          <div class="qr transfer">
            <QrCode text={link} />
          </div>
          <LinkRow label="One-time link" url={link} />
          {["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && (
            <p class="note">
              This link opens only on this computer. For others, use the server’s network address.
            </p>
          )}
        </>
      )}
    </Dialog>
  );
}
