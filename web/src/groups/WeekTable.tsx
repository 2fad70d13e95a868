import { useState } from "preact/hooks";
import { dayName } from "../daily/days";
import { Choice } from "../ui/Choice";
import type { Group, GroupScore } from "../wire";
import { MemberTable } from "./MemberTable";
import { t } from "./sentences";

/** The points from this week's dailies, or from last week's. */
export function WeekTable({ group, you }: { group: Group; you: string }) {
  const [which, setWhich] = useState<"thisWeek" | "lastWeek">("thisWeek");
  const { number, entries } = group[which];
  const bestDay = Math.max(1, ...entries.flatMap(({ days }) => days));
  const score = ({ points, days }: GroupScore) => (
    <span class="group-score">
      <svg class="group-days" viewBox="0 0 49 20" role="img" aria-label={t.pointsByDay(days)}>
        {days.map((ofDay, day) => {
          const height = 2 + (18 * ofDay) / bestDay;
          return (
            <rect
              key={day}
              data-scored={ofDay > 0}
              x={day * 7}
              y={20 - height}
              width="5"
              height={height}
              rx="1"
            />
          );
        })}
      </svg>
      <strong>{points}</strong>
    </span>
  );
  return (
    <section class="card group-table" aria-label={t.weekTable}>
      <header>
        <h2>{t.weekTable}</h2>
        <p class="note">{dayName(number, "weekly")}</p>
      </header>
      <Choice
        label={t.week}
        options={[
          { value: "thisWeek", label: t.thisWeek },
          { value: "lastWeek", label: t.lastWeek },
        ]}
        value={which}
        onChange={(week) => setWhich(week)}
      />
      <MemberTable
        group={group}
        you={you}
        label={t[which]}
        measure={t.points}
        entries={entries}
        score={score}
        empty={t.noPoints}
      />
      <p class="note">{t.pointsRule}</p>
    </section>
  );
}
