import { useMemo, useState } from "preact/hooks";
import { useWholeEvent } from "../event-feed/useWholeEvent";
import { locale } from "../text/language";
import type { Event } from "../wire";
import { EntrantRow, type Person } from "./EntrantRow";
import { matching } from "./rows";
import { t } from "./sentences";

const shownAtOnce = 50;

/** Everyone whom an organiser can act on, to be found by name. */
export function Entrants({ event }: { event: Event }) {
  const [query, setQuery] = useState("");
  const [openId, setOpenId] = useState<string>();
  const { whole = event, pending } = useWholeEvent(event);
  const rows = whole.standings;
  const people = useMemo(() => {
    const entrants = new Set(rows.map(({ player }) => player.id));
    const removed = event.you.removed ?? [];
    const coOrganisers = event.organisers.slice(1).filter(({ id }) => !entrants.has(id));
    // Until the whole standings are fetched again, they still have someone who was just removed.
    const present = rows.filter(({ player }) => !removed.some(({ id }) => id === player.id));
    const all: Person[] = [
      ...present,
      ...coOrganisers.map((player) => ({ player })),
      ...removed.map((player) => ({ player, removed: true })),
    ];
    // By name, so that a row stays put when it is removed or the points change.
    return all.sort((a, b) => a.player.name.localeCompare(b.player.name, locale));
  }, [rows, event]);
  const found = useMemo(() => matching(people, query), [people, query]);
  return (
    <div class="event-entrants">
      <input
        aria-label={t.findName}
        placeholder={t.findName}
        autocomplete="off"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <ul>
        {found.slice(0, shownAtOnce).map((person) => {
          const { id } = person.player;
          const toggle = () => setOpenId(id === openId ? undefined : id);
          return <EntrantRow key={id} event={event} person={person} open={id === openId} onToggle={toggle} />;
        })}
      </ul>
      <p class="note" role="status">
        {found.length === 0 && (people.length > 0 ? t.nobodyFound : t.standings.nobodyYet)}
        {found.length > shownAtOnce && t.manage.more(shownAtOnce, found.length)}
      </p>
      {pending}
    </div>
  );
}
