import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { linkTo, navigate } from "../browser/router";
import { commandsFor as eventCommands } from "../event/requests";
import { eventPath } from "../event-feed/address";
import { summary } from "../kinds/titles";
import { seatPath } from "../room/address";
import { fullName } from "../text/namesakes";
import type { Gathering } from "../wire";
import { t } from "./sentences";

/** An open room or event, which one press joins. */
export function GatheringRow({
  gathering,
  children,
}: {
  gathering: Gathering;
  children?: ComponentChildren;
}) {
  const { code, by, settings, event, joined } = gathering;
  const { busy, attempt, problem } = useAttempt();
  const description = useId();
  const path = settings ? seatPath(code) : eventPath(code);
  const join = async () => {
    if (!settings && !joined) await eventCommands(code).join(); // opening a room is what takes a seat in it
    navigate(path);
  };
  const maker = <bdi>{fullName(by)}</bdi>;
  return (
    <div class="gathering">
      <p id={description}>
        <a {...linkTo(path)}>{settings ? t.roomOf(maker) : t.eventOf(maker)}</a>
        <small>{settings ? summary(settings) : <bdi>{event}</bdi>}</small>
      </p>
      <div class="row">
        {children}
        <button
          type="button"
          class="primary"
          aria-busy={busy}
          aria-describedby={description}
          onClick={() => busy || attempt(join)}
        >
          {joined ? t.goBack : t.join}
        </button>
      </div>
      {problem}
    </div>
  );
}
