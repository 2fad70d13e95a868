import { useEffect, useRef, useState } from "preact/hooks";
import { linkTo, navigate } from "../browser/router";
import { stageResult } from "../event-feed/matches";
import type { RoomProps } from "../room/props";
import { useSince } from "../ui/useSince";
import { t } from "./sentences";
import { useHeat } from "./useHeat";

/** How long a racer sees the result before the standings. */
const resultSeconds = 6;

/** What the round did for the viewer, and the way back to the standings, which a racer takes with no press. */
export function HeatEnd({ room, state }: RoomProps) {
  const { event, round, result, path, acrossHeats } = useHeat(state);
  const [staying, setStaying] = useState(room.address.watch);
  const link = useRef<HTMLAnchorElement>(null);
  const standing = event?.you.standing;
  const scored = event && standing && result && !round?.stage && !round?.void;
  const fate = event && round && stageResult(event, round.number);
  const stay = () => {
    setStaying(true);
    link.current?.focus(); // the button is about to go
  };
  return (
    <>
      {round?.void && <p class="callout">{t.voided}</p>}
      {fate && (
        <p class="callout">
          <strong>{t.fate[fate]}</strong>
        </p>
      )}
      {scored && (
        <p class="callout">
          <strong>{t.points(result.points ?? 0)}</strong> {t.overall(standing.rank, event.entrants)}
        </p>
      )}
      <a ref={link} class="button primary" {...linkTo(path)}>
        {t.toStandings}
      </a>
      {!staying && <Return path={path} onStay={stay} />}
      {acrossHeats && <p class="note">{t.thisHeatOnly}</p>}
    </>
  );
}

function Return({ path, onStay }: { path: string; onStay(): void }) {
  const [shownAt] = useState(() => performance.now());
  const seconds = resultSeconds - Math.floor(useSince(shownAt) / 1000);
  const due = seconds <= 0;
  useEffect(() => {
    // The back button skips this page, or it would only come here to be sent on again.
    if (due) navigate(path, { replace: true });
  }, [due]);
  return (
    <p class="note heat-return">
      {t.returningIn(Math.max(1, seconds))}
      <button type="button" class="quiet" onClick={onStay}>
        {t.stayHere}
      </button>
    </p>
  );
}
