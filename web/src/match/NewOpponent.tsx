import { linkTo } from "../browser/router";
import type { RoomProps } from "../room/props";
import { t } from "./sentences";

export function NewOpponent({ room, state, primary }: RoomProps & { primary?: boolean }) {
  const queue = `/match/${state.settings.kind}`;
  if (state.you.role === "watcher")
    return (
      <a class="button primary" {...linkTo(queue)}>
        {t.playYourself}
      </a>
    );
  return (
    <button type="button" class={primary ? "primary" : undefined} onClick={() => room.leave(queue)}>
      {t.newOpponent}
    </button>
  );
}
