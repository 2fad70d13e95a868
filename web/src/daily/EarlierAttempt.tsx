import { useId } from "preact/hooks";
import { linkTo } from "../browser/router";
import { seatPath } from "../room/address";
import type { DailyRef, UnfinishedRace } from "../wire";
import { sentencesFor } from "./period";

export type Attempt = Pick<UnfinishedRace, "code" | "counts"> & DailyRef;

/** The attempts under way at a series' earlier puzzles: begun before midnight, or from the archive. */
export function earlierAttempts(races: UnfinishedRace[], id: string, today: number): Attempt[] {
  return races.flatMap(({ code, counts, daily }) =>
    daily?.id === id && daily.number < today ? [{ code, counts, ...daily }] : [],
  );
}

export function EarlierAttempt({ attempt: { code, counts, id, number } }: { attempt: Attempt }) {
  const description = useId();
  const t = sentencesFor(id);
  return (
    <div class="callout earlier-attempt">
      <p id={description}>{counts ? t.rankedUnderWay(number) : t.unrankedUnderWay(number)}</p>
      <a class="button primary" aria-describedby={description} {...linkTo(seatPath(code))}>
        {t.resume}
      </a>
    </div>
  );
}
