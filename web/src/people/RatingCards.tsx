import { linkTo } from "../browser/router";
import { roundTicks } from "../chart/axis";
import { LineChart, type Point, Spot } from "../chart/LineChart";
import { fullTitle } from "../kinds/titles";
import { Figures } from "../ui/Figures";
import type { Rating } from "../wire";
import { shortDate } from "./labels";

export function RatingCards({ ratings }: { ratings: Rating[] }) {
  if (ratings.length === 0)
    return (
      <p class="callout">
        No <a {...linkTo("/ratings")}>rating</a> yet. It comes with the first quick match against a person.
      </p>
    );
  return (
    <div class="rating-cards">
      {ratings.map(({ kind, rating, provisional, races, history }) => (
        <section key={kind} class="card" aria-label={`${fullTitle(kind)} rating`}>
          <h2>
            <a {...linkTo(`/ratings/${kind}`)}>{fullTitle(kind)}</a>
          </h2>
          <Figures of={{ [provisional ? "Provisional rating" : "Rating"]: rating, Matches: races }} />
          <Chart points={history.map((point) => [point.at, point.rating])} />
        </section>
      ))}
    </div>
  );
}

const minuteMs = 60_000;
const dayMs = 86_400_000;

function Chart({ points }: { points: Point[] }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const ratings = points.map(([, rating]) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const y = { from: low - 20, to: high + 20, ticks: roundTicks(low - 20, high + 20), format: String };

  // The span is never so short that two ticks would read the same.
  const span = Math.max(last[0] - first[0], 10 * minuteMs);
  const from = (first[0] + last[0] - span) / 2;
  const style: Intl.DateTimeFormatOptions =
    span < 3 * dayMs
      ? { weekday: "short", hour: "2-digit", minute: "2-digit" }
      : { day: "numeric", month: "short" };
  const x = {
    from,
    to: from + span,
    ticks: [0.12, 0.5, 0.88].map((share) => from + share * span),
    format: (at: number) => new Date(at).toLocaleString("en-GB", style),
  };
  const label = `Rating over time: from ${first[1]} on ${shortDate(first[0])} to ${last[1]} on ${shortDate(last[0])}. Lowest ${low}, highest ${high}.`;
  return (
    <LineChart label={label} x={x} y={y} lines={[{ points }]}>
      <Spot x={x} y={y} at={last}>
        <circle r="4" fill="var(--teal)" />
      </Spot>
    </LineChart>
  );
}
