import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { fullTitle, grade } from "../kinds/titles";
import { LeaderboardTable } from "../players/LeaderboardTable";
import { Shell } from "../site/Shell";
import { clock } from "../text/format";
import { Figures } from "../ui/Figures";
import type { Daily } from "../wire";
import { Archive } from "./Archive";
import { AttemptButton, PlayButton } from "./AttemptButton";
import { dayName } from "./days";
import { Histogram } from "./Histogram";
import { fetchLeaderboard, leaderboardPath, placing } from "./leaderboard";
import { NextDay } from "./NextDay";
import { Standing } from "./Standing";
import type { Day } from "./useDailies";

/** One day of one series: the way in, its leaderboard, and the calendar of the others. */
export function Series({ day, daily, number }: { day: Day; daily: Daily; number: number }) {
  const { id } = daily;
  const today = number === day.number;
  const key = `${id}/${number}/${today && daily.solvers}`;
  const { reply: board, pending } = useReply(key, () => fetchLeaderboard(id, number));
  const title = `${fullTitle(daily.kind)} ${grade(daily)}`;
  const dayLink = (other: number) => linkTo(leaderboardPath(id, other < day.number ? other : undefined));
  return (
    <Shell title={`${title} #${number}`}>
      <main class="records" key={number}>
        <header>
          <div>
            <h1>{title}</h1>
            <p>
              #{number} · {dayName(number)}
            </p>
          </div>
          <nav class="tabs" aria-label="Days">
            {number > 1 && <a {...dayLink(number - 1)}>Day before</a>}
            {!today && <a {...dayLink(number + 1)}>Day after</a>}
            <a {...linkTo("/daily")}>Today’s puzzles</a>
          </nav>
        </header>
        <div class="columns">
          <div>
            <section class="card" aria-label="Your attempt">
              {board?.you ? (
                <Figures of={{ "Your time": clock(board.you.ms, true), ...placing(board) }} />
              ) : (
                today && <Standing daily={daily} />
              )}
              {today ? (
                <>
                  <AttemptButton daily={daily} primary />
                  <NextDay day={day} />
                </>
              ) : (
                <>
                  <PlayButton id={id} number={number} label="Play unranked" primary />
                  <p class="note">This day is over, so a new attempt counts for no leaderboard or streak.</p>
                </>
              )}
            </section>
            {board && board.total > 0 && (
              <section class="card">
                <h2>Times</h2>
                <Histogram board={board} />
              </section>
            )}
          </div>
          <section class="card">
            <h2>Leaderboard</h2>
            {!board ? (
              pending
            ) : board.total === 0 ? (
              <p class="pending note">
                {today ? "No ranked times yet today." : "Nobody set a ranked time that day."}
              </p>
            ) : (
              <LeaderboardTable
                label="Leaderboard"
                measure="Time"
                board={board}
                score={({ ms }) => clock(ms, true)}
              />
            )}
          </section>
          <Archive daily={daily} today={day.number} shown={number} />
        </div>
      </main>
    </Shell>
  );
}
