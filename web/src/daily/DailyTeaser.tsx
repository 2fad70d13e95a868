import { linkTo } from "../browser/router";
import { gradedTitle } from "../kinds/titles";
import { AttemptButton } from "./AttemptButton";
import { t } from "./sentences";
import { useDailies } from "./useDailies";

/** The first of today's puzzles that the viewer has not finished. */
export function DailyTeaser() {
  const { day } = useDailies();
  const next = day?.dailies.find(({ status }) => status === "ready" || status === "solving");
  const line = () => {
    if (!day) return t.teaserLoading;
    if (!next) return t.teaserAllPlayed;
    const title = gradedTitle(next);
    if (next.status === "solving") return t.teaserRunning(title);
    return next.streak > 0 ? t.teaserStreak(title, next.streak) : title;
  };
  return (
    <section class="card daily-teaser" aria-label={t.teaser}>
      <div>
        <h2>
          <a {...linkTo("/daily")}>{t.todaysPuzzles}</a>
        </h2>
        <p class="note">{line()}</p>
      </div>
      {next && <AttemptButton daily={next} />}
    </section>
  );
}
