import { useState } from "preact/hooks";
import { pathTo } from "../room/address";
import { OnDemand } from "../site/OnDemand";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { LinkRow } from "../ui/LinkRow";

const qrCode = async () => (await import("../ui/QrCode")).QrCode;

export function Invite({ code }: { code: string }) {
  const [scanning, setScanning] = useState(false);
  const url = location.origin + pathTo({ code, watch: false });
  // Closing the share sheet rejects, and is no fault.
  const share = () =>
    navigator.share({ title: "Gridrace", text: "Race me on a logic puzzle.", url }).catch(() => {});
  return (
    <>
      <p class="code" role="img" aria-label={`Room code ${[...code].join(" ")}`}>
        {[...code].map((letter, i) => (
          <span key={i}>{letter}</span>
        ))}
      </p>
      <LinkRow label="Invite link" url={url} />
      <div class="row even">
        {"share" in navigator && (
          <button type="button" onClick={share}>
            Share
          </button>
        )}
        <button type="button" onClick={() => setScanning(true)}>
          Show QR code
        </button>
        <CopyButton class="" label="Watch link" text={location.origin + pathTo({ code, watch: true })} />
      </div>
      {scanning && (
        <Dialog title="Scan to join" onClose={() => setScanning(false)}>
          <div class="qr">
            <OnDemand
              load={qrCode}
              failed={
                <p class="problem" role="alert">
                  The QR code did not load. Reload the page, or copy the link.
                </p>
              }
            >
              {(QrCode) => <QrCode text={url} />}
            </OnDemand>
          </div>
        </Dialog>
      )}
      {["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && (
        <p class="note">
          This link opens only on this computer. For others, use the server’s network address.
        </p>
      )}
    </>
  );
}
