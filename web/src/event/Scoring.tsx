import { ordinal } from "../text/format";
import type { Event } from "../wire";
import { t } from "./sentences";

/** The example while nobody has joined. */
const exampleRacers = 10;

/** The points table and the tie-break, worked out for this event's size. */
export function Scoring({ event }: { event: Event }) {
  const raced = event.rounds.findLast(({ phase, stage }) => phase !== "planned" && !stage);
  const racers = raced?.racers || event.entrants || exampleRacers;
  const places = [...new Set([1, 2, 3, racers])].filter((place) => place <= racers);
  return (
    <section class="card event-scoring" aria-label={t.scoring.title}>
      <h2>{t.scoring.title}</h2>
      <p class="note">{t.scoring.rule(racers)}</p>
      <dl class="figures">
        {places.map((place) => (
          <div key={place}>
            <dt>{ordinal(place)}</dt>
            <dd>{racers + 1 - place}</dd>
          </div>
        ))}
        <div>
          <dt>{t.standings.unsolved}</dt>
          <dd>0</dd>
        </div>
      </dl>
      <p class="note">{t.scoring.tieBreak}</p>
      {event.finalists > 0 && <p class="note">{t.scoring.finals(event.finalists)}</p>}
    </section>
  );
}
