import { modeOf } from "../modes";
import { RatingChange } from "../players/RatingChange";
import type { State } from "../wire";

/** What a finished or solved race did to the viewer's rating, or why a time counts for nothing. */
export function Consequence({ state }: { state: State }) {
  const me = state.players.find((player) => player.id === state.you.id);
  const suspect = me?.tooFast ? me : state.players.find((player) => player.tooFast);
  return (
    <div class="consequence" role="status">
      {suspect && (
        <p class="callout">
          {suspect === me ? "Your" : [<bdi key="name">{suspect.name}</bdi>, "’s"]} time is faster than this
          server believes a person can solve, so it stays off the leaderboards
          {modeOf(state).rated && " and this race is unrated"}.
        </p>
      )}
      {me && me.change !== 0 && (
        <p>
          Your rating is now <b>{me.rating}</b> <RatingChange by={me.change} />
        </p>
      )}
    </div>
  );
}
