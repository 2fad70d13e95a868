import { clock } from "../text/format";
import { list } from "../text/intl";
import { t } from "./sentences";

const width = 120;
const height = 36;
const margin = 4;

/** The latest times, left to right. A lower point is a faster one. */
export function Sparkline({ times }: { times: number[] }) {
  if (times.length < 2) return null;
  const slowest = Math.max(...times);
  const range = slowest - Math.min(...times);
  const points = times.map((ms, i) => [
    margin + (i / (times.length - 1)) * (width - 2 * margin),
    margin + (range ? (slowest - ms) / range : 0.5) * (height - 2 * margin),
  ]);
  const [x, y] = points.at(-1) ?? [];
  const label = t.recentTimes(list(times.map((ms) => clock(ms))));
  return (
    <svg class="sparkline" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <polyline points={points.join(" ")} />
      <circle cx={x} cy={y} r="3" />
    </svg>
  );
}
