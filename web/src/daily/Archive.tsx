import { useState } from "preact/hooks";
import { linkTo } from "../browser/router";
import { range } from "../game/cells";
import { Icon } from "../ui/Icon";
import type { Daily } from "../wire";
import { dayName, monthOf, weeksAround } from "./days";
import { leaderboardPath } from "./leaderboard";
import { isWeekly, sentencesFor } from "./period";

function markOf({ solved, practised }: Daily, number: number): "ranked" | "unranked" | undefined {
  if (solved.includes(number)) return "ranked";
  return practised?.includes(number) ? "unranked" : undefined;
}

export function Archive({ daily, today, shown }: { daily: Daily; today: number; shown: number }) {
  const [within, turnTo] = useState(shown);
  const t = sentencesFor(daily.id);
  const weekly = isWeekly(daily.id);
  const { name, start, length, indent } = weekly ? weeksAround(within) : monthOf(within);
  const firstLabel = weekly ? start : 1; // a week is known by its number, and a day by its date
  // A disabled button would drop the keyboard's focus at either end of the calendar.
  const turn = (label: string, sign: string, to: number) => {
    const exists = to >= 1 && to <= today;
    return (
      <button type="button" aria-label={label} aria-disabled={!exists} onClick={() => exists && turnTo(to)}>
        {sign}
      </button>
    );
  };
  const dayLink = (number: number, date: number) => {
    const mark = markOf(daily, number);
    return (
      <a
        data-solved={mark}
        aria-current={number === shown ? "page" : undefined}
        {...linkTo(leaderboardPath(daily.id, number < today ? number : undefined))}
      >
        <span aria-hidden="true">{date}</span>
        <span class="spoken">
          {mark ? t.solvedDay[mark](dayName(number, daily.id)) : dayName(number, daily.id)}
        </span>
        {mark && <Icon name="check" />}
      </a>
    );
  };
  return (
    <section class="card archive" aria-label={t.archive}>
      <h2>{t.archive}</h2>
      <div class="month">
        {turn(t.monthBefore, "‹", start - 1)}
        <h3 aria-live="polite">{name}</h3>
        {turn(t.monthAfter, "›", start + length)}
      </div>
      <div class="calendar" style={{ "--indent": indent }}>
        {!weekly &&
          t.weekdayLetters.map((letter, i) => (
            <small key={i} aria-hidden="true">
              {letter}
            </small>
          ))}
        {range(length).map((i) =>
          start + i <= today ? (
            dayLink(start + i, firstLabel + i)
          ) : (
            <span aria-hidden="true">{firstLabel + i}</span>
          ),
        )}
      </div>
      <p class="note">{t.archiveHelp}</p>
    </section>
  );
}
