import { useState } from "preact/hooks";
import { seatPath, watchPath } from "../room/address";
import { OnDemand } from "../site/OnDemand";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { LinkRow } from "../ui/LinkRow";
import { LocalLinkNote } from "../ui/LocalLinkNote";
import { t } from "./sentences";

const qrCode = async () => (await import("../ui/QrCode")).QrCode;

export function Invite({ code }: { code: string }) {
  const [scanning, setScanning] = useState(false);
  const url = location.origin + seatPath(code);
  // Closing the share sheet rejects, and is no fault.
  const share = () => navigator.share({ title: t.shareTitle, text: t.shareText, url }).catch(() => {});
  return (
    <>
      <p class="code" translate={false} role="img" aria-label={t.roomCode([...code].join(" "))}>
        {[...code].map((letter, i) => (
          <span key={i}>{letter}</span>
        ))}
      </p>
      <LinkRow label={t.inviteLink} url={url} />
      <div class="row even">
        {"share" in navigator && (
          <button type="button" onClick={share}>
            {t.share}
          </button>
        )}
        <button type="button" onClick={() => setScanning(true)}>
          {t.showQrCode}
        </button>
        <CopyButton class="" label={t.watchLink} text={location.origin + watchPath(code)} />
      </div>
      {scanning && (
        <Dialog title={t.scanToJoin} onClose={() => setScanning(false)}>
          <div class="qr">
            <OnDemand
              load={qrCode}
              failed={
                <p class="problem" role="alert">
                  {t.qrCodeFailed}
                </p>
              }
            >
              {(QrCode) => <QrCode text={url} />}
            </OnDemand>
          </div>
        </Dialog>
      )}
      <LocalLinkNote />
    </>
  );
}
