import { useEffect, useMemo, useState } from "preact/hooks";
import { Entrant } from "../event-feed/Entrant";
import { latestRound } from "../event-feed/rounds";
import type { Event, Standing } from "../wire";
import { Columns } from "./Columns";
import type { RowShape } from "./fit";
import { movementIn, resultIn } from "./scores";
import { t } from "./sentences";
import { useFit } from "./useFit";

const rowShape: RowShape = { width: 19, height: 1.8, smallest: 0.9, largest: 1.6 };
/** With more, the leaders would be off the screen for minutes. */
const mostRows = 200;
export const pageMs = 10_000;

interface Props {
  event: Event;
  title: string;
  /** Called when the last page has had its time. */
  onShownAll?(): void;
}

/** The standings, which turn their own pages. */
export function Standings({ event, title, onShownAll }: Props) {
  const rows = event.standings.slice(0, mostRows);
  const { frame, fit } = useFit(rows.length, rowShape);
  const pages = Math.max(1, Math.ceil(rows.length / fit.shown));
  const [turns, setTurns] = useState(0);
  const [held, setHeld] = useState(false);
  const page = turns % pages;
  useEffect(() => {
    if (held) return;
    const timer = setTimeout(() => {
      setTurns(turns + 1);
      if (page === pages - 1) onShownAll?.();
    }, pageMs);
    return () => clearTimeout(timer);
  }, [turns, pages, held]);

  const round = latestRound(event);
  const movement = useMemo(() => round && movementIn(event, round), [event, round]);
  const first = page * fit.shown;
  const shown = rows.slice(first, first + fit.shown);
  return (
    <section class="big-standings">
      <header>
        <h2>{title}</h2>
        {(pages > 1 || onShownAll) && (
          <button
            type="button"
            class="quiet"
            title={t.holdPage}
            aria-pressed={held}
            onClick={() => setHeld(!held)}
          >
            {t.rowsOf(first + 1, first + shown.length, event.entrants)}
            <span class="spoken"> {t.holdPage}</span>
          </button>
        )}
      </header>
      <div ref={frame} class="ranking-frame">
        <Columns label={title} fit={fit}>
          {shown.map((standing) => (
            <Row
              key={standing.player.id}
              standing={standing}
              gained={resultIn(standing, round)?.points}
              rose={movement?.get(standing.player.id)}
            />
          ))}
        </Columns>
      </div>
    </section>
  );
}

function Row({ standing, gained, rose }: { standing: Standing; gained?: number; rose?: number }) {
  const { player, colour, rank, points, withdrawn } = standing;
  return (
    <li data-idle={withdrawn || undefined}>
      <div class="ranked-row">
        <b class="ranked-place" data-medal={points > 0 && rank <= 3 ? rank : undefined}>
          {rank}
        </b>
        <Entrant player={player} colour={colour} />
        {!!rose && (
          <span class={rose > 0 ? "ranked-move up" : "ranked-move"}>
            <Figure shown={Math.abs(rose)} spoken={rose > 0 ? t.up(rose) : t.down(-rose)} />
          </span>
        )}
        <span class="ranked-gain">
          {!!gained && <Figure shown={t.gained(gained)} spoken={t.gainedSpoken(gained)} />}
        </span>
        <b class="ranked-points">
          <Figure shown={points} spoken={t.points(points)} />
        </b>
      </div>
    </li>
  );
}

function Figure({ shown, spoken }: { shown: string | number; spoken: string }) {
  return (
    <>
      <span aria-hidden="true">{shown}</span>
      <span class="spoken">{spoken}</span>
    </>
  );
}
