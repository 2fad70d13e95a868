import { DailyStart } from "../daily/DailyStart";
import { isWeekly } from "../daily/weekly";
import { OnDemand } from "../site/OnDemand";
import type { DailyRef, State } from "../wire";
import { defaults } from "./defaults";
import type { Mode } from "./mode";
import { dailySentences as t } from "./sentences";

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
