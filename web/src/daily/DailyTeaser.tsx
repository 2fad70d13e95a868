import { linkTo } from "../browser/router";
import { fullTitle, grade } from "../kinds/titles";
import { AttemptButton } from "./AttemptButton";
import { useDailies } from "./useDailies";
import { statusWords } from "./words";

/** The first of today's puzzles that the viewer has not finished. */
export function DailyTeaser() {
  const { day } = useDailies();
  const next = day?.dailies.find(({ status }) => status === "ready" || status === "solving");
  const line = () => {
    if (!day) return "One a day, the same for everyone.";
    if (!next) return "All played. More tomorrow.";
    const title = `${fullTitle(next.kind)} ${grade(next)}`;
    if (next.status === "solving") return `${title}. ${statusWords.solving}.`;
    return next.streak > 0 ? `${title}. Keep your ${next.streak}-day streak.` : title;
  };
  return (
    <section class="card daily-teaser" aria-label="Daily puzzles">
      <div>
        <h2>
          <a {...linkTo("/daily")}>Today’s puzzles</a>
        </h2>
        <p class="note">{line()}</p>
      </div>
      {next && <AttemptButton daily={next} />}
    </section>
  );
}
