import { useEffect, useRef, useState } from "preact/hooks";
import { WordedError } from "../api/errors";
import { request } from "../api/request";
import { findRoom } from "../api/rooms";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../browser/router";
import { eventPath, parseEventCode } from "../event-feed/address";
import { parseAddress, seatPath, watchPath } from "../room/address";
import { t } from "./sentences";

/** Goes to the room, event or group whose code or link is typed. If it is `alone` on its page, it takes the focus. */
export function CodeForm({ alone = false }) {
  const [text, setText] = useState("");
  const { busy, attempt, problem } = useAttempt();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (alone) field.current?.focus();
  }, []);
  const join = async () => {
    const groupInvite = /\/join#\w+/i.exec(text)?.[0];
    if (groupInvite) return navigate(groupInvite.toLowerCase());
    const address = parseAddress(text);
    const event = address ? undefined : parseEventCode(text);
    if (event) {
      // A mistyped code is refused here, where it can still be mended.
      await request("GET", `/events/${event}`);
      return navigate(eventPath(event));
    }
    if (!address) throw new WordedError(t.badCode);
    await findRoom(address.code, address.watch);
    navigate(address.watch ? watchPath(address.code) : seatPath(address.code));
  };
  return (
    <form
      class="card"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(join);
      }}
    >
      <div class="row">
        <input
          ref={field}
          aria-label={t.codeOrLink}
          placeholder={t.codeOrLink}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          enterkeyhint="go"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class={alone ? "primary" : undefined} disabled={busy}>
          {t.join}
        </button>
      </div>
      {problem}
    </form>
  );
}
