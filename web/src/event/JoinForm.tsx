import { useState } from "preact/hooks";
import { identify, rename } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { useReply } from "../api/useReply";
import type { EventFeed } from "../event-feed/feed";
import type { Event } from "../wire";
import { commandsFor } from "./requests";
import { t } from "./sentences";

/** One press joins, under the name in the field. A newcomer becomes a guest here, with no sign-up. */
export function JoinForm({ feed, event }: { feed: EventFeed; event: Event }) {
  const { reply: player, pending, reload } = useReply("player", identify);
  const [typed, setTyped] = useState<string>();
  const { busy, attempt, problem } = useAttempt();
  if (!player) return pending;
  const { organiser, standing, sitsOut = [] } = event.you;
  const name = typed ?? player.name;
  const join = async () => {
    if (name.trim() !== player.name) {
      await rename(player, name);
      reload();
    }
    await commandsFor(event.code).join();
    if (feed.event?.you.id !== player.id) feed.reconnect();
  };
  const title = () => {
    if (standing) return t.entry.joinAgain;
    return organiser ? t.entry.raceToo : t.entry.joinTitle;
  };
  return (
    <form
      class="event-join"
      onSubmit={(submit) => {
        submit.preventDefault();
        if (!busy) void attempt(join);
      }}
    >
      <h2>{title()}</h2>
      <label class="field">
        <span>{t.entry.yourName}</span>
        <input
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="go"
          spellcheck={false}
          value={name}
          onFocus={({ currentTarget }) => typed === undefined && currentTarget.select()}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {problem}
      <button type="submit" class={organiser ? undefined : "primary"} aria-busy={busy}>
        {t.entry.join}
      </button>
      {event.phase !== "lobby" && (
        <p class="note">{event.bracket.length > 0 ? t.entry.finalsSet : t.entry.lateNote}</p>
      )}
      {organiser && (
        <p class="note">{sitsOut.length > 0 ? t.entry.sitsOutRounds(sitsOut) : t.entry.sitsOutRule}</p>
      )}
    </form>
  );
}
