import { DailyStart } from "../daily/DailyStart";
import { dailyName, sentencesFor } from "../daily/period";
import { OnDemand } from "../site/OnDemand";
import type { State } from "../wire";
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
  pageTitle: ({ daily }) => dailyName(daily),
  costOfGivingUp: ({ counts, daily }) =>
    counts ? sentencesFor(daily?.id).costOfGivingUp : t.costOfGivingUpUnranked,
  describePastRace: ({ daily, counts }) =>
    counts ? dailyName(daily) : sentencesFor(daily?.id).numberedUnranked(daily?.number ?? 0),
  describeReplay: ({ daily }) => dailyName(daily),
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
