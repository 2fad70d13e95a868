import type { Leaderboard } from "../wire";
import { holds, span, trimmed } from "./leaderboard";
import { t } from "./sentences";

/** A table with a bar in each row, so that it reads the same by eye and by ear. */
export function Histogram({ leaderboard: { histogram, you } }: { leaderboard: Leaderboard }) {
  const most = Math.max(1, ...histogram.map(({ count }) => count));
  return (
    <table class="histogram" aria-label={t.solversByTime}>
      <tbody>
        {trimmed(histogram).map((bucket) => {
          const mine = you && holds(bucket, you.ms);
          return (
            <tr key={bucket.fromMs} class={mine ? "mine" : undefined}>
              <th scope="row">{span(bucket)}</th>
              <td>
                <i style={{ "--share": bucket.count / most }} />
                {bucket.count} {mine && <b>{t.you}</b>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
