import { useState } from "preact/hooks";
import { fullName } from "../text/namesakes";
import { Icon } from "../ui/Icon";
import { usePending } from "../ui/usePending";
import type { RoomProps } from "./props";
import { everyone, seated, takesPart } from "./seats";
import { t } from "./sentences";
import { callReaction } from "./summons";
import { useReactionPace } from "./useReactionPace";

const phrases: Record<string, string> = t.phrases;
const heard: Record<string, string> = { ...phrases, [callReaction]: t.comeBack };
const shownMs = 4500;

/** Whether the viewer takes part, and has another person to talk to. */
function hasCompany({ state }: RoomProps): boolean {
  const people = seated(state).filter((player) => !player.bot);
  const organisers = state.organiser ? 1 : 0;
  return takesPart(state) && people.length + organisers + state.audience > 1;
}

/** The preset remarks that stand in for chat. */
export function Reactions({ room, state, onSent }: RoomProps & { onSent?(): void }) {
  const { coolingDown, sendPaced } = useReactionPace(room);
  if (!hasCompany({ room, state })) return null;
  const send = (reaction: string) => {
    const sent = sendPaced({ type: "react", reaction });
    if (sent) onSent?.();
  };
  return (
    <fieldset class="reactions" aria-label={t.reactions}>
      {Object.entries(phrases).map(([reaction, phrase]) => (
        <button key={reaction} type="button" aria-disabled={coolingDown} onClick={() => send(reaction)}>
          {phrase}
        </button>
      ))}
    </fieldset>
  );
}

/** The same behind a button in the header, where it takes no room from the board. */
export function ReactionMenu(props: RoomProps) {
  const [open, setOpen] = useState(false);
  if (!hasCompany(props)) return null;
  const close = () => {
    setOpen(false);
    const back = (selector: string) => document.querySelector<HTMLElement>(selector);
    (back('[role="grid"]') ?? back(".reaction-menu > button"))?.focus({ preventScroll: true });
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it handles events from its buttons
    <div
      class="reaction-menu"
      onKeyDown={(event) => event.key === "Escape" && close()}
      onFocusOut={(event) => event.currentTarget.contains(event.relatedTarget as Node) || setOpen(false)}
      // Safari gives a pressed button no focus, which would close the menu before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      <button
        type="button"
        class="quiet"
        aria-label={t.react}
        title={t.react}
        aria-expanded={open}
        onClick={(event) => {
          event.currentTarget.focus();
          if (open) close();
          else setOpen(true);
        }}
      >
        <Icon name="speech" />
      </button>
      {open && <Reactions {...props} onSent={close} />}
    </div>
  );
}

/** Shows each reaction for a few seconds, over the header. */
export function ReactionFeed({ room, state }: RoomProps) {
  const fresh = room.reactions.filter(({ at }) => performance.now() < at + shownMs);
  usePending(fresh[0] ? fresh[0].at + shownMs : 0);
  const names = new Map(everyone(state).map((player) => [player.id, fullName(player)]));
  if (state.organiser) names.set(state.organiser.id, fullName(state.organiser));
  return (
    <div class="reaction-feed" role="log" aria-label={t.reactionFeed}>
      {fresh.map(({ player, reaction, at }) => (
        <p key={`${player}/${at}`}>
          <bdi>{names.get(player)}</bdi> <b>{heard[reaction] ?? reaction}</b>
        </p>
      ))}
    </div>
  );
}
