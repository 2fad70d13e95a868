import { Rule } from "../board/Rule";
import { summary } from "../kinds/titles";
import type { StartProps } from "../room/props";
import { Leave, StartRace } from "../room/Seat";
import { isHost } from "../room/seats";
import type { Mode } from "./mode";
import { defaultsSentences as t } from "./sentences";

/** What every mode starts from, and all that an unknown mode has: it can be played, and promises nothing. */
export const defaults: Mode = {
  stakes: () => "",
  stakesInResults: true,
  rated: false,
  startsByItself: true,
  openSeats: false,
  callsBack: true,
  keepsScore: true,
  decidesWinner: true,
  hidesPuzzleLink: ({ counts }) => counts,
  pageTitle: ({ code }) => t.room(code),
  costOfGivingUp: () => t.costOfGivingUp,
  whyBoardsHidden: () => t.boardsHidden,
  describePastRace: () => t.race,
  describeReplay: () => t.race,
  Start,
};

function Start({ room, state, kind }: StartProps) {
  return (
    <main class="countdown">
      <h1>{summary(state.settings, state.imported)}</h1>
      {isHost(state) ? <StartRace room={room} label={t.start} /> : <p class="note">{t.startsSoon}</p>}
      <Rule kind={kind} />
      <Leave room={room} />
    </main>
  );
}
