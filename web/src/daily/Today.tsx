import type { ComponentChildren } from "preact";
import { Drawing } from "../board/Sheet";
import { linkTo } from "../browser/router";
import { kindNamed } from "../kinds";
import { fullTitle, grade } from "../kinds/titles";
import { Shell } from "../site/Shell";
import { Figures } from "../ui/Figures";
import type { Daily } from "../wire";
import { AttemptButton } from "./AttemptButton";
import { dayName } from "./days";
import { leaderboardPath } from "./leaderboard";
import { NextDay } from "./NextDay";
import { Standing } from "./Standing";
import type { Day } from "./useDailies";

export function Today({ day, pending }: { day?: Day; pending: ComponentChildren }) {
  return (
    <Shell title="Today’s puzzles">
      <main class="records">
        <header>
          <div>
            <h1>Today’s puzzles</h1>
            <p>{day ? `#${day.number} · ${dayName(day.number)}` : "The same for everyone"}</p>
          </div>
          {day && <NextDay day={day} />}
        </header>
        {day ? (
          <div class="dailies">
            {day.dailies.map((daily, i) => (
              <Card key={daily.id} daily={daily} easiest={i === 0} />
            ))}
          </div>
        ) : (
          pending
        )}
        <p class="note">
          You have one ranked attempt at each. Its clock starts when the puzzle is revealed, and runs on if
          you close the tab. Hints add to your time. The day turns at 00:00 UTC. Earlier puzzles are in the
          archive beside each leaderboard.
        </p>
      </main>
    </Shell>
  );
}

function Card({ daily, easiest }: { daily: Daily; easiest: boolean }) {
  const kind = kindNamed(daily.kind);
  const title = fullTitle(daily.kind);
  return (
    <section class="card" aria-label={`${title} ${grade(daily)}`}>
      <div class="daily-head">
        {kind && <Drawing kind={kind} {...kind.sample} />}
        <div>
          <h2>{title}</h2>
          <p>
            {grade(daily)} {easiest && daily.solved.length === 0 && <span class="tag">Start here</span>}
          </p>
          <Standing daily={daily} />
        </div>
      </div>
      <Figures
        of={{ "Solvers today": daily.solvers, "Your streak": daily.streak, "Best streak": daily.bestStreak }}
      />
      <div class="daily-ways">
        <AttemptButton daily={daily} primary={easiest} />
        <a class="button quiet" {...linkTo(leaderboardPath(daily.id))}>
          Leaderboard
        </a>
        <a class="button quiet" {...linkTo(`/learn/${daily.kind}`)}>
          Rules
        </a>
      </div>
    </section>
  );
}
