import { useSince } from "../ui/useSince";
import { timeLeft } from "./days";
import type { Day } from "./useDailies";

export function NextDay({ day }: { day: Day }) {
  return (
    <p class="next-day">
      New puzzles in{" "}
      <b role="timer" aria-label="Time to the next puzzles">
        {timeLeft(-useSince(day.turnsAt))}
      </b>
    </p>
  );
}
