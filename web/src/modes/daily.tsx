import { DailyStart } from "../daily/DailyStart";
import { isWeekly } from "../daily/weekly";
import { OnDemand } from "../site/OnDemand";
import { catalogue } from "../text/catalogue";
import type { DailyRef, State } from "../wire";
import { defaults } from "./defaults";
import type { Mode } from "./mode";

const t = catalogue({
  ranked: "Ranked",
  unranked: "Unranked",
  daily: (number: number) => `Daily #${number}`,
  unrankedDaily: (number: number) => `Daily #${number}, unranked`,
  weekly: (number: number) => `Weekly #${number}`,
  unrankedWeekly: (number: number) => `Weekly #${number}, unranked`,
  costOfGivingUpRanked:
    "This is your one attempt today. You will have no time on the leaderboard, and no day for your streak.",
  costOfGivingUpWeekly:
    "This is your one attempt this week. You will have no time on the leaderboard, and no week for your streak.",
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
  pageTitle: ({ daily }) => nameOf(daily),
  costOfGivingUp: ({ counts, daily }) => {
    if (!counts) return t.costOfGivingUpUnranked;
    return isWeekly(daily?.id) ? t.costOfGivingUpWeekly : t.costOfGivingUpRanked;
  },
  describePastRace: ({ daily, counts }) => (counts ? nameOf(daily) : unrankedNameOf(daily)),
  describeReplay: ({ daily }) => nameOf(daily),
  Start: DailyStart,
  OwnResult,
};

function nameOf(daily?: DailyRef): string {
  return (isWeekly(daily?.id) ? t.weekly : t.daily)(daily?.number ?? 0);
}

function unrankedNameOf(daily?: DailyRef): string {
  return (isWeekly(daily?.id) ? t.unrankedWeekly : t.unrankedDaily)(daily?.number ?? 0);
}

const loadResult = async () => (await import("../daily/DailyResult")).DailyResult;

function OwnResult({ state }: { state: State }) {
  return (
    <OnDemand load={loadResult} failed={<a href="/daily">{t.seeLeaderboard}</a>}>
      {(DailyResult) => <DailyResult state={state} />}
    </OnDemand>
  );
}
