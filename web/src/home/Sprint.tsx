import { createRoom } from "../api/rooms";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../browser/router";
import { fullTitle } from "../kinds/titles";
import { seatPath } from "../room/address";
import { practise } from "../setup/practice";
import type { Settings } from "../wire";
import { t } from "./sentences";

/** A sprint alone or a room for one, in one press each. The kind is the one chosen in the form for a new room. */
export function Sprint({ settings: chosen }: { settings: Settings }) {
  const { busy, attempt, problem } = useAttempt();
  const settings = { ...chosen, sprint: true };
  const invite = async () => navigate(seatPath((await createRoom(settings)).code));
  return (
    <section class="card sprint-teaser" aria-label={t.sprint}>
      <div>
        <h2>{t.sprint}</h2>
        <p class="note">{t.sprintText(fullTitle(settings.kind))}</p>
      </div>
      <p class="row even">
        <button type="button" onClick={() => busy || attempt(() => practise(settings))}>
          {t.sprintAlone}
        </button>
        <button type="button" onClick={() => busy || attempt(invite)}>
          {t.sprintWithFriends}
        </button>
      </p>
      {problem}
    </section>
  );
}
