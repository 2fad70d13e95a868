import { useReply } from "../api/useReply";
import { useUnfinished } from "../api/useUnfinished";
import { linkTo, useSearchParam } from "../browser/router";
import { gradedTitle } from "../kinds/titles";
import { LeaderboardTable } from "../players/LeaderboardTable";
import { Shell } from "../site/Shell";
import { clock } from "../text/format";
import { Figures } from "../ui/Figures";
import type { Daily } from "../wire";
import { Archive } from "./Archive";
import { AttemptButton, PlayButton } from "./AttemptButton";
import { dayName } from "./days";
import { EarlierAttempt, earlierAttempts } from "./EarlierAttempt";
import { GroupTabs } from "./GroupTabs";
import { Histogram } from "./Histogram";
import { fetchLeaderboard, groupTablePath, leaderboardPath, placing } from "./leaderboard";
import { NextDay } from "./NextDay";
import { sentencesFor } from "./period";
import { Standing } from "./Standing";
import type { Day } from "./useDailies";

/** One day of one series: the way in, its leaderboard, and the calendar of the others. */
export function Series({ day, daily, number }: { day: Day; daily: Daily; number: number }) {
  const { id } = daily;
  const t = sentencesFor(id);
  const today = number === day.number;
  const group = useSearchParam("group") || undefined;
  const key = `${id}/${number}/${group}/${today && daily.solvers}`;
  const { reply: leaderboard, pending } = useReply(key, () => fetchLeaderboard(id, number, group));
  const earlier = earlierAttempts(useUnfinished(), id, day.number);
  const underWay = earlier.some((attempt) => attempt.number === number);
  const title = gradedTitle(daily);
  const dayLink = (other: number) =>
    linkTo(leaderboardPath(id, other < day.number ? other : undefined, group));
  return (
    <Shell title={`${title} ${t.number(number)}`}>
      <main class="records" key={number}>
        <header>
          <div>
            <h1>{title}</h1>
            <p>
              {t.number(number)} · {dayName(number, id)}
            </p>
          </div>
          <nav class="tabs" aria-label={t.days}>
            {number > 1 && <a {...dayLink(number - 1)}>{t.dayBefore}</a>}
            {!today && <a {...dayLink(number + 1)}>{t.dayAfter}</a>}
            <a {...linkTo("/daily")}>{t.todaysPuzzles}</a>
          </nav>
        </header>
        <div class="columns">
          <div>
            <section class="card" aria-label={t.yourAttempt}>
              {leaderboard?.you ? (
                <Figures of={{ [t.yourTime]: clock(leaderboard.you.ms, true), ...placing(leaderboard) }} />
              ) : (
                today && <Standing daily={daily} />
              )}
              {earlier.map((attempt) => (
                <EarlierAttempt key={attempt.code} attempt={attempt} />
              ))}
              {today && (
                <>
                  <AttemptButton daily={daily} primary={earlier.length === 0} />
                  <NextDay day={day} />
                </>
              )}
              {!today && !underWay && (
                <>
                  <PlayButton id={id} number={number} label={t.playUnranked} primary />
                  <p class="note">{t.dayOver}</p>
                </>
              )}
            </section>
            {leaderboard && leaderboard.total > 0 && (
              <section class="card">
                <h2>{t.times}</h2>
                <Histogram leaderboard={leaderboard} />
              </section>
            )}
          </div>
          <section class="card">
            <h2>{t.leaderboard}</h2>
            <GroupTabs id={id} number={today ? undefined : number} shown={group} />
            {!leaderboard ? (
              pending
            ) : leaderboard.total === 0 ? (
              <p class="pending note">{today ? t.noTimesToday : t.noTimesThatDay}</p>
            ) : (
              <LeaderboardTable
                label={t.leaderboard}
                measure={t.time}
                leaderboard={leaderboard}
                score={({ ms }) => clock(ms, true)}
              />
            )}
            {group && leaderboard && <a {...linkTo(groupTablePath(group, id))}>{t.groupsPage}</a>}
          </section>
          <Archive daily={daily} today={day.number} shown={number} />
        </div>
      </main>
    </Shell>
  );
}
