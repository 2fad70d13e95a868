import { modeOf } from "../modes";
import { Name } from "../players/Name";
import { RatingChange } from "../players/RatingChange";
import type { State } from "../wire";
import { t } from "./sentences";

/** What a finished or solved race did to the viewer's rating, or why a time counts for nothing. */
export function Consequence({ state }: { state: State }) {
  const me = state.players.find((player) => player.id === state.you.id);
  const suspect = me?.tooFast ? me : state.players.find((player) => player.tooFast);
  const { rated } = modeOf(state);
  return (
    <div class="consequence" role="status">
      {suspect && (
        <p class="callout">
          {suspect === me ? t.youWereTooFast(rated) : t.wasTooFast(<Name of={suspect} />, rated)}
        </p>
      )}
      {me && me.change !== 0 && <p>{t.newRating(<b>{me.rating}</b>, <RatingChange by={me.change} />)}</p>}
    </div>
  );
}
