import { eventPath, formatEventCode, joinPath } from "../event-feed/address";
import { LinkRow } from "../ui/LinkRow";
import { LocalLinkNote } from "../ui/LocalLinkNote";
import { memo } from "../ui/memo";
import { QrCode } from "../ui/QrCode";
import { t } from "./sentences";

/** The three ways in: a QR code, a code to type and a link. */
export const Invite = memo(({ code }: { code: string }) => {
  const url = location.origin + eventPath(code);
  return (
    <div class="event-invite">
      <QrCode text={url} />
      <div>
        <p class="note">{t.invite.help(<b translate={false}>{location.host + joinPath}</b>)}</p>
        <p class="event-code" translate={false} role="img" aria-label={t.invite.code([...code].join(" "))}>
          {formatEventCode(code)}
        </p>
        <LinkRow label={t.invite.link} url={url} />
        <LocalLinkNote />
      </div>
    </div>
  );
});
