import { useEffect, useRef } from "preact/hooks";
import { commentaryPath } from "../room/address";
import type { RoomProps } from "../room/props";
import { LinkRow } from "../ui/LinkRow";
import { t } from "./sentences";

/** The commentator's link, for the host to make, copy or revoke. */
export function Commentary({ room, state }: RoomProps) {
  const key = state.you.commentary;
  return (
    <div class="commentary">
      <p class="note">{t.commentaryHelp}</p>
      {key && <LinkRow label={t.commentaryLink} url={location.origin + commentaryPath(state.code, key)} />}
      {/* One button for both, so that the keyboard's focus stays on it. */}
      <button type="button" onClick={() => room.send({ type: "commentary", on: !key })}>
        {key ? t.revokeCommentary : t.makeCommentary}
      </button>
    </div>
  );
}

/** Opens the commentator's link in another tab, after making one if there is none. */
export function OpenCommentary({ room, state }: RoomProps) {
  const key = state.you.commentary;
  const path = key && commentaryPath(state.code, key);
  const awaitingKey = useRef(false);
  useEffect(() => {
    // If a browser blocks this for coming too long after the press, the button is a plain link by now.
    if (path && awaitingKey.current) window.open(path, "_blank", "noopener");
    awaitingKey.current = false;
  }, [path, room.refusal]);
  if (path)
    return (
      <a class="button" href={path} target="_blank" rel="noopener">
        {t.openCommentary}
      </a>
    );
  const make = () => {
    if (awaitingKey.current) return; // a second key would revoke the first
    awaitingKey.current = true;
    room.send({ type: "commentary", on: true });
  };
  return (
    <button type="button" onClick={make}>
      {t.openCommentary}
    </button>
  );
}
