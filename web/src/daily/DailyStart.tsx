import { Rule } from "../board/Rule";
import { Drawing } from "../board/Sheet";
import { linkTo } from "../browser/router";
import { summary } from "../kinds/titles";
import { StartRace } from "../room/Seat";
import type { StartProps } from "../room/seats";
import { isHost } from "../room/seats";
import { duration } from "../text/format";

/** In place of the lobby for a daily: what the attempt is, before its clock runs. */
export function DailyStart({ room, state, kind, stakes }: StartProps) {
  const { counts, daily, hints, settings } = state;
  return (
    <main class="notice briefing">
      <Drawing kind={kind} {...kind.sample} />
      <h1>Daily #{daily?.number}</h1>
      <p>
        {summary(settings)} {stakes}
      </p>
      <div class="card">
        <ul>
          <li>
            {counts
              ? "You have one attempt. Once it starts, closing the tab does not stop the clock."
              : "This puzzle’s day is over, so play it as often as you like."}
          </li>
          <li>
            {hints === "penalty"
              ? `Each hint adds ${duration(settings.hintSeconds)}.`
              : `Hints are ${hints}.`}
          </li>
          <li>
            {kind.goal} <a {...linkTo(`/learn/${kind.name}`)}>How to play</a>
          </li>
        </ul>
        <Rule kind={kind} />
      </div>
      <div class="go">
        {isHost(state) ? (
          <StartRace room={room} label="Start" />
        ) : (
          <p class="note">Waiting for its player to start.</p>
        )}
        <a class="button quiet" {...linkTo(`/daily/${daily?.id}`)}>
          Not now
        </a>
      </div>
    </main>
  );
}
