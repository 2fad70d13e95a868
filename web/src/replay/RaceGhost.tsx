import { createGhostRoom } from "../api/rooms";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../browser/router";
import { seatPath } from "../room/address";
import type { Replay, Run } from "../wire";
import { t } from "./sentences";

/** Whether a person once solved the puzzle with this run. */
export function raceable(run: Run): boolean {
  return run.status === "solved" && !run.tally && (!run.bot || run.ghost);
}

export function RaceGhost({ replay, run }: { replay: Replay; run: Run }) {
  const { busy, attempt, problem } = useAttempt();
  const race = async () => {
    const code = await createGhostRoom(replay.id, replay.runs.indexOf(run));
    navigate(seatPath(code));
  };
  return (
    <>
      <button type="button" class="primary" aria-busy={busy} onClick={() => busy || attempt(race)}>
        {t.raceGhost}
      </button>
      {problem}
    </>
  );
}
