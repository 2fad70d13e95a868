import { useMemo, useState } from "preact/hooks";
import { Entrant } from "../event-feed/Entrant";
import { useWholeEvent } from "../event-feed/useWholeEvent";
import { Icon } from "../ui/Icon";
import { memo } from "../ui/memo";
import type { Event, Standing } from "../wire";
import { csvPath } from "./requests";
import { matching, withOwn } from "./rows";
import { StandingsTable } from "./StandingsTable";
import { t } from "./sentences";

/** Before any round is played, who has joined. The lanes change far more often than this, hence the memo. */
export const Standings = memo(({ event }: { event: Event }) => {
  const [all, setAll] = useState(false);
  const [query, setQuery] = useState("");
  const { whole = event, pending } = useWholeEvent(event, { wanted: all });
  const known = whole.standings;
  const rounds = useMemo(
    () => event.rounds.filter(({ phase, stage }) => phase === "played" && !stage),
    [event],
  );
  const rows = useMemo(
    () => (all && query ? matching(known, query) : withOwn(known, event.you.standing)),
    [known, all, query, event],
  );
  const scored = rounds.length > 0;
  const title = scored ? t.standings.title : t.standings.entrants;
  const tooFast = known.some(({ results }) => results.some((result) => result.tooFast));
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {scored && (
          <a class="button quiet" href={csvPath(event.code)} download>
            <Icon name="download" />
            {t.standings.csv}
          </a>
        )}
      </header>
      {all && (
        <input
          aria-label={t.findName}
          placeholder={t.findName}
          autocomplete="off"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      )}
      {rows.length === 0 && <p class="note">{event.entrants > 0 ? t.nobodyFound : t.standings.nobodyYet}</p>}
      {rows.length > 0 &&
        (scored || all ? (
          <StandingsTable key={query} label={title} rows={rows} rounds={rounds} you={event.you.id} />
        ) : (
          <Crowd rows={rows} you={event.you.id} />
        ))}
      {tooFast && <p class="note">{t.standings.tooFastKey(<b class="too-fast">!</b>)}</p>}
      {pending}
      {event.entrants > event.standings.length && (
        <button type="button" onClick={() => setAll(!all)}>
          {all ? t.standings.showFirst(event.standings.length) : t.standings.showAll(event.entrants)}
        </button>
      )}
    </section>
  );
});

function Crowd({ rows, you }: { rows: Standing[]; you: string }) {
  return (
    <ul class="event-crowd">
      {rows.map(({ player, colour, withdrawn }) => (
        <li key={player.id} class={player.id === you ? "mine" : undefined}>
          <Entrant player={player} colour={colour} />
          {player.id === you && <small>{t.standings.you}</small>}
          {withdrawn && <small>{t.standings.left}</small>}
        </li>
      ))}
    </ul>
  );
}
