import { useState } from "preact/hooks";
import { request } from "../api/request";
import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { gradedTitle } from "../kinds/titles";
import { clock } from "../text/format";
import { Icon } from "../ui/Icon";
import type { Times as Reply, TimeSummary } from "../wire";
import { Sparkline } from "./Sparkline";
import { t } from "./sentences";
import { trendOf } from "./trend";

const rowsAtFirst = 5;
const arrows = { faster: "down", slower: "up", steady: "minus", unknown: undefined } as const;

/** The viewer's best, average and trend at each kind, size and level. */
export function Times() {
  const { reply, pending } = useReply("", () => request<Reply>("GET", "/session/times"));
  const [all, setAll] = useState(false);
  const times = reply?.times ?? [];
  return (
    <section class="card times" aria-label={t.times}>
      <h2>{t.times}</h2>
      {!reply && pending}
      {times.length > 0 && (
        <ul>
          {(all ? times : times.slice(0, rowsAtFirst)).map((summary) => (
            <Row key={summary.bestReplay} summary={summary} />
          ))}
        </ul>
      )}
      {times.length > rowsAtFirst && (
        <button type="button" onClick={() => setAll(!all)}>
          {all ? t.showFewer : t.showAll(times.length)}
        </button>
      )}
      {reply && <p class="note">{times.length > 0 ? t.timesExplained : t.noTimes}</p>}
    </section>
  );
}

function Row({ summary }: { summary: TimeSummary }) {
  const { direction, words } = trendOf(summary);
  const arrow = arrows[direction];
  return (
    <li>
      <h3>{gradedTitle(summary)}</h3>
      <dl>
        <div>
          <dt>{t.best}</dt>
          <dd>
            <a {...linkTo(`/replay/${summary.bestReplay}`)}>{clock(summary.bestMs, true)}</a>
          </dd>
        </div>
        <div>
          <dt>{t.average}</dt>
          <dd>{clock(summary.averageMs, true)}</dd>
        </div>
      </dl>
      <div class="trend" data-direction={direction}>
        <Sparkline times={summary.recentMs} />
        <p>
          {arrow && <Icon name={arrow} />} {words}
        </p>
      </div>
    </li>
  );
}
