import { useLayoutEffect, useState } from "preact/hooks";
import { linkTo } from "../browser/router";
import { fullName } from "../text/namesakes";
import { Icon } from "../ui/Icon";
import { useRerender } from "../ui/useRerender";
import { seatPath } from "./address";
import type { LastRoom } from "./lastRoom";
import { RoomListener } from "./listener";
import { t } from "./sentences";

/** Tells a player on another page that their room wants them, and takes them back. */
export function SummonsBanner({ room }: { room: LastRoom }) {
  const [listener] = useState(() => new RoomListener(room));
  const rerender = useRerender();
  useLayoutEffect(() => {
    listener.onChange = rerender;
    listener.open();
    return () => listener.close();
  }, [listener]);
  const { summons } = listener;
  if (!summons) return null;
  const { cause, by } = summons;
  return (
    <section class="summons" aria-label={t.yourRoom(room.code)}>
      <p key={cause} role="alert">
        {t.summons[cause](by && <bdi>{fullName(by)}</bdi>)}
      </p>
      <a class="button" {...linkTo(seatPath(room.code))}>
        {t.backToRoom}
      </a>
      <button type="button" aria-label={t.dismiss} title={t.dismiss} onClick={() => listener.dismiss()}>
        <Icon name="cross" />
      </button>
    </section>
  );
}
