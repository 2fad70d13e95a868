import { useSince } from "../ui/useSince";
import { timeLeft } from "./days";
import { t } from "./sentences";
import type { Day } from "./useDailies";

export function NextDay({ day }: { day: Day }) {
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
