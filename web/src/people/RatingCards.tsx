import { linkTo } from "../browser/router";
import { roundTicks } from "../chart/axis";
import type { Line } from "../chart/LineChart";
import { LineChart, Spot } from "../chart/LineChart";
import { fullTitle } from "../kinds/titles";
import { Figures } from "../ui/Figures";
import type { Rating } from "../wire";
import { t } from "./sentences";

export function RatingCards({ ratings }: { ratings: Rating[] }) {
  if (ratings.length === 0)
    return (
      <p class="callout">
        {t.noRating((words) => (
          <a {...linkTo("/ratings")}>{words}</a>
        ))}
      </p>
    );
  return (
    <div class="rating-cards">
      {ratings.map(({ kind, rating, provisional, races, history }) => (
        <section key={kind} class="card" aria-label={t.ratingOf(fullTitle(kind))}>
          <h2>
            <a {...linkTo(`/ratings/${kind}`)}>{fullTitle(kind)}</a>
          </h2>
          <Figures of={{ [provisional ? t.provisionalRating : t.rating]: rating, [t.matches]: races }} />
          <Chart history={history} />
        </section>
      ))}
    </div>
  );
}

const minuteMs = 60_000;
const dayMs = 86_400_000;

function Chart({ history }: Pick<Rating, "history">) {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const ratings = history.map(({ rating }) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const y = { from: low - 20, to: high + 20, ticks: roundTicks(low - 20, high + 20), format: String };

  // The span is never so short that two ticks would read the same.
  const span = Math.max(last.at - first.at, 10 * minuteMs);
  const from = (first.at + last.at - span) / 2;
  const style: Intl.DateTimeFormatOptions =
    span < 3 * dayMs
      ? { weekday: "short", hour: "2-digit", minute: "2-digit" }
      : { day: "numeric", month: "short" };
  const x = {
    from,
    to: from + span,
    ticks: [0.12, 0.5, 0.88].map((share) => from + share * span),
    format: (at: number) => t.chartTick(at, style),
  };
  const line: Line = { points: history.map(({ at, rating }) => [at, rating]) };
  return (
    <LineChart label={t.chart(first, last, low, high)} x={x} y={y} lines={[line]}>
      <Spot x={x} y={y} at={[last.at, last.rating]}>
        <circle r="4" fill="var(--teal)" />
      </Spot>
    </LineChart>
  );
}
