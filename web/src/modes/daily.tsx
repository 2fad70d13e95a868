import { DailyStart } from "../daily/DailyStart";
import { OnDemand } from "../site/OnDemand";
import { catalogue } from "../text/catalogue";
import type { State } from "../wire";
import { defaults } from "./defaults";
import type { Mode } from "./mode";

const t = catalogue({
  ranked: "Ranked",
  unranked: "Unranked",
  daily: (number: number) => `Daily #${number}`,
  unrankedDaily: (number: number) => `Daily #${number}, unranked`,
  costOfGivingUpRanked:
    "This is your one attempt today. You will have no time on the leaderboard, and no day for your streak.",
  costOfGivingUpUnranked: "You can start this puzzle again from the archive.",
  seeLeaderboard: "See the leaderboard",
});

/** One player's attempt at a daily puzzle. It counts for the leaderboard if it begins on the puzzle's day. */
export const dailyAttempt: Mode = {
  ...defaults,
  stakes: ({ counts }) => (counts ? t.ranked : t.unranked),
  stakesInResults: false, // the result knows whether it was voided, which the room does not
  startsByItself: false,
  callsBack: false,
  // A link to today's daily would spoil it for whoever gets it.
  hidesPuzzleLink: ({ counts }) => counts,
  pageTitle: ({ daily }) => t.daily(daily?.number ?? 0),
  costOfGivingUp: ({ counts }) => (counts ? t.costOfGivingUpRanked : t.costOfGivingUpUnranked),
  describePastRace: ({ daily, counts }) => (counts ? t.daily : t.unrankedDaily)(daily?.number ?? 0),
  describeReplay: ({ daily }) => t.daily(daily?.number ?? 0),
  Start: DailyStart,
  OwnResult,
};

const loadResult = async () => (await import("../daily/DailyResult")).DailyResult;

function OwnResult({ state }: { state: State }) {
  return (
    <OnDemand load={loadResult} failed={<a href="/daily">{t.seeLeaderboard}</a>}>
      {(DailyResult) => <DailyResult state={state} />}
    </OnDemand>
  );
}
