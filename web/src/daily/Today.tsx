import type { ComponentChildren } from "preact";
import { useUnfinished } from "../api/useUnfinished";
import { Drawing } from "../board/Sheet";
import { linkTo } from "../browser/router";
import { kindNamed } from "../kinds";
import { fullTitle, grade, gradedTitle } from "../kinds/titles";
import { Shell } from "../site/Shell";
import { Figures } from "../ui/Figures";
import type { Daily, UnfinishedRace } from "../wire";
import { AttemptButton } from "./AttemptButton";
import { dayName } from "./days";
import { type Attempt, EarlierAttempt, earlierAttempts } from "./EarlierAttempt";
import { leaderboardPath } from "./leaderboard";
import { NextDay } from "./NextDay";
import { sentencesFor } from "./period";
import { Standing } from "./Standing";
import { t } from "./sentences";
import type { Day } from "./useDailies";

export function Today({ day, pending }: { day?: Day; pending: ComponentChildren }) {
  const unfinished = useUnfinished();
  return (
    <Shell title={t.todaysPuzzles}>
      <main class="records">
        <header>
          <div>
            <h1>{t.todaysPuzzles}</h1>
            <p>{day ? `${t.number(day.number)} · ${dayName(day.number)}` : t.sameForEveryone}</p>
          </div>
          {day && <NextDay day={day} />}
        </header>
        {day ? (
          <div class="dailies">
            {day.dailies.map((daily, i) => (
              <Card
                key={daily.id}
                daily={daily}
                easiest={i === 0}
                earlier={earlierAttempts(unfinished, daily.id, day.number)}
              />
            ))}
          </div>
        ) : (
          pending
        )}
        <p class="note">{t.terms}</p>
        {day?.weekly && <Week week={day.weekly} unfinished={unfinished} />}
      </main>
    </Shell>
  );
}

function Week({ week, unfinished }: { week: Day; unfinished: UnfinishedRace[] }) {
  return week.dailies.map((daily) => (
    <section key={daily.id} class="weekly" aria-label={t.thisWeeksPuzzle}>
      <header>
        <div>
          <h2>{t.thisWeeksPuzzle}</h2>
          <p>{`${t.number(week.number)} · ${dayName(week.number, daily.id)}`}</p>
        </div>
        <NextDay day={week} />
      </header>
      <div class="dailies">
        <Card daily={daily} easiest={false} earlier={earlierAttempts(unfinished, daily.id, week.number)} />
      </div>
    </section>
  ));
}

function Card({ daily, easiest, earlier }: { daily: Daily; easiest: boolean; earlier: Attempt[] }) {
  const kind = kindNamed(daily.kind);
  const title = fullTitle(daily.kind);
  return (
    <section class="card" aria-label={gradedTitle(daily)}>
      <div class="daily-head">
        {kind && <Drawing kind={kind} {...kind.sample} />}
        <div>
          <h2>{title}</h2>
          <p>
            {grade(daily)} {easiest && daily.solved.length === 0 && <span class="tag">{t.startHere}</span>}
          </p>
          <Standing daily={daily} />
        </div>
      </div>
      <Figures
        of={{
          [sentencesFor(daily.id).solversToday]: daily.solvers,
          [t.yourStreak]: daily.streak,
          [t.bestStreak]: daily.bestStreak,
        }}
      />
      {earlier.map((attempt) => (
        <EarlierAttempt key={attempt.code} attempt={attempt} />
      ))}
      <div class="daily-ways">
        <AttemptButton daily={daily} primary={easiest && earlier.length === 0} />
        <a class="button quiet" {...linkTo(leaderboardPath(daily.id))}>
          {t.leaderboard}
        </a>
        <a class="button quiet" {...linkTo(`/learn/${daily.kind}`)}>
          {t.rules}
        </a>
      </div>
    </section>
  );
}
