import { modeOf } from "../modes";
import { Name } from "../players/Name";
import { RatingChange } from "../players/RatingChange";
import { viewerIn } from "../room/seats";
import { duration } from "../text/format";
import type { Player, State } from "../wire";
import { isDraw } from "./draw";
import { rivalsOf } from "./rating";
import { t } from "./sentences";

/** A win over someone this far below can be worth less than half a point. */
const pointlessLead = 400;

/** What a finished or solved race did to the viewer's rating, and why, where that is not plain. */
export function Consequence({ state }: { state: State }) {
  const me = viewerIn(state);
  // A sprint's verdict says this itself.
  const suspects = state.players.filter(({ tooFast, tally }) => tooFast && !tally);
  const suspect = suspects.find((player) => player === me) ?? suspects[0];
  const absentee = me?.forfeited ? me : state.players.find((player) => player.forfeited);
  const grace = duration((state.forfeitAfterMs ?? 0) / 1000);
  const { rated } = modeOf(state);
  const unchanged = me?.settled && me.change === 0 && state.counts;
  return (
    <div class="consequence" role="status">
      {suspect && (
        <p class="callout">
          {suspect === me ? t.youWereTooFast(rated) : t.wasTooFast(<Name of={suspect} />, rated)}
        </p>
      )}
      {absentee && (
        <p class="callout">
          {absentee === me ? t.youWereAway(grace) : t.wasAway(<Name of={absentee} />, grace)}
        </p>
      )}
      {me && me.change !== 0 && <p>{t.newRating(<b>{me.rating}</b>, <RatingChange by={me.change} />)}</p>}
      {unchanged && <p>{t.sameRating(<b>{me.rating}</b>)}</p>}
      {unchanged && isDraw(state) && me.status !== "solved" && <p class="note">{t.noPoints.unsolvedDraw}</p>}
      {unchanged && me.won && <p class="note">{whyNoPoints(state, me)}</p>}
    </div>
  );
}

/** The server sends no reason, so this goes by the rules of ratings. */
function whyNoPoints(state: State, me: Player): string {
  if (me.status !== "solved") return t.noPoints.unsolved;
  const farAhead = rivalsOf(state).some(
    ({ rating, change }) => me.rating - (rating - change) >= pointlessLead,
  );
  return farAhead ? t.noPoints.farAheadOrRivalGone : t.noPoints.rivalGone;
}
