import { useMemo } from "preact/hooks";
import { eventPath, formatEventCode, joinPath } from "../event-feed/address";
import { LocalLinkNote } from "../ui/LocalLinkNote";
import { QrCode } from "../ui/QrCode";
import { t } from "./sentences";

/** How to join: a QR code, and the site and code for those who type. `late` is the small form, for the header. */
export function Join({ code, late }: { code: string; late?: boolean }) {
  // The page renders four times a second during a round.
  const qr = useMemo(() => <QrCode text={location.origin + eventPath(code)} />, [code]);
  return (
    <div class={late ? "join-sign late" : "join-sign"}>
      {qr}
      <p>
        <span>{t.joinAt(<b translate={false}>{location.host + joinPath}</b>)}</span>
        <strong translate={false}>{formatEventCode(code)}</strong>
      </p>
      {!late && <LocalLinkNote />}
    </div>
  );
}
