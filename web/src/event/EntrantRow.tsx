import { useEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { Entrant } from "../event-feed/Entrant";
import { joinLabels } from "../text/format";
import { fullName } from "../text/namesakes";
import { Icon } from "../ui/Icon";
import type { EntrantChange, Event, Identity } from "../wire";
import { commandsFor } from "./requests";
import { t } from "./sentences";

/** An entrant, someone who was removed, or a co-organiser. Only an entrant has a colour. */
export interface Person {
  player: Identity;
  colour?: number;
  withdrawn?: boolean;
  removed?: boolean;
}

interface Props {
  event: Event;
  person: Person;
  open: boolean;
  onToggle(): void;
}

export function EntrantRow({ event, person, open, onToggle }: Props) {
  const { player, colour, withdrawn, removed } = person;
  const organiser = event.organisers.some(({ id }) => id === player.id);
  return (
    <li>
      <button type="button" class="quiet" aria-expanded={open} onClick={onToggle}>
        {colour === undefined ? <bdi>{fullName(player)}</bdi> : <Entrant player={player} colour={colour} />}
        <small>
          {joinLabels(
            organiser && t.manage.organiser,
            withdrawn && t.standings.left,
            removed && t.manage.removed,
          )}
        </small>
        <Icon name="pencil" />
      </button>
      {open && <Actions event={event} person={person} organiser={organiser} />}
    </li>
  );
}

function Actions({ event, person, organiser }: Pick<Props, "event" | "person"> & { organiser: boolean }) {
  const { player, colour, removed } = person;
  const [name, setName] = useState(player.name);
  const { attempt, problem } = useAttempt();
  const change = (change: EntrantChange) =>
    attempt(() => commandsFor(event.code).changeEntrant(player.id, change));
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    panel.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const owner = event.organisers[0]?.id;
  const mayAppoint = event.you.id === owner && player.id !== owner && !removed;
  return (
    <div ref={panel} class="entrant-actions">
      {colour !== undefined && (
        <form
          class="row"
          onSubmit={(submit) => {
            submit.preventDefault();
            void change({ name: name.trim() });
          }}
        >
          <input
            dir="auto"
            aria-label={t.manage.nameOf(fullName(player))}
            placeholder={t.manage.ownName}
            autocomplete="off"
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
          <button type="submit">{t.manage.rename}</button>
        </form>
      )}
      <div class="row even">
        {!organiser && (
          <button type="button" onClick={() => change({ removed: !removed })}>
            {removed ? t.manage.admit : t.manage.remove}
          </button>
        )}
        {mayAppoint && (
          <button type="button" onClick={() => change({ organiser: !organiser })}>
            {organiser ? t.manage.dismiss : t.manage.appoint}
          </button>
        )}
      </div>
      {problem}
    </div>
  );
}
