import { useSince } from "../ui/useSince";
import { timeLeft } from "./days";
import { sentencesFor } from "./period";
import type { Day } from "./useDailies";

export function NextDay({ day }: { day: Day }) {
  const t = sentencesFor(day.dailies[0]?.id);
  return (
    <p class="next-day">
      {t.newPuzzlesIn(
        <b role="timer" translate={false} aria-label={t.timeToNext}>
          {timeLeft(-useSince(day.turnsAt))}
        </b>,
      )}
    </p>
  );
}
