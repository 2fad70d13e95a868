import { useEffect, useState } from "preact/hooks";
import { request } from "../api/request";
import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { gradedTitle } from "../kinds/titles";
import { viewerIn } from "../room/seats";
import { CopyButton } from "../ui/CopyButton";
import { Figures } from "../ui/Figures";
import type { DailyRef, Player, Replay, Run, State } from "../wire";
import { GroupPlaces } from "./GroupPlaces";
import { fetchLeaderboard, leaderboardPath, placing } from "./leaderboard";
import { NextDay } from "./NextDay";
import { sentencesFor } from "./period";
import { t } from "./sentences";
import { pace, shareText } from "./share";
import { type Day, useDailies } from "./useDailies";

/** What a finished attempt at a daily came to. */
export function DailyResult({ state }: { state: State }) {
  const { day } = useDailies(state.daily?.id);
  const { daily } = state;
  const { reply: replay } = useReply(state.replay ?? "", async () =>
    state.replay ? request<Replay>("GET", `/replays/${state.replay}`) : undefined,
  );
  if (!daily) return null;
  const me = viewerIn(state);
  const run = replay?.runs.find(({ player }) => player.id === me?.id);
  const voided = Boolean(
    run?.void || day?.dailies.some((series) => series.void && series.code === state.code),
  );
  const over = day && day.number > daily.number;
  const path = leaderboardPath(daily.id, over ? daily.number : undefined);
  return (
    <section class="daily-result" aria-label={t.result}>
      {me && <Caveat state={state} me={me} voided={voided} />}
      {me?.status === "solved" && (
        <Solve state={state} me={me} run={run} voided={voided} daily={daily} day={day} path={path} />
      )}
      <GroupPlaces daily={daily} over={Boolean(over)} />
      <div class="row even">
        <a class="button" {...linkTo(path)}>
          {t.leaderboard}
        </a>
        <a class="button" {...linkTo("/daily")}>
          {t.todaysPuzzles}
        </a>
      </div>
      {day && <NextDay day={day} />}
    </section>
  );
}

function Caveat({ state, me, voided }: { state: State; me: Player; voided: boolean }) {
  const text = () => {
    if (voided) return t.voided;
    if (me.tooFast) return t.tooFast;
    if (!state.counts) return sentencesFor(state.daily?.id).unrankedAttempt;
    if (me.status !== "solved") return sentencesFor(state.daily?.id).attemptUsed;
  };
  return text() ? <p class="callout">{text()}</p> : null;
}

const settlingTries = 4;

interface SolveProps {
  state: State;
  me: Player;
  run?: Run;
  voided: boolean;
  daily: DailyRef;
  day?: Day;
  path: string;
}

function Solve({ state, me, run, voided, daily, day, path }: SolveProps) {
  const ranked = state.counts && !me.tooFast && !voided;
  const {
    reply: leaderboard,
    error,
    reload,
    pending,
  } = useReply(state.code, () => fetchLeaderboard(daily.id, daily.number));

  // Another node may still be entering the result. A banned player's never arrives, so the tries are limited.
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!ranked || !leaderboard || leaderboard.you || tries >= settlingTries) return;
    const timer = setTimeout(() => {
      setTries(tries + 1);
      reload();
    }, 500 << tries);
    return () => clearTimeout(timer);
  }, [leaderboard]);

  const series = day?.dailies.find(({ id }) => id === daily.id);
  const text = shareText({
    id: daily.id,
    title: gradedTitle(series ?? state.settings),
    number: daily.number,
    ms: me.ms,
    hints: me.hints,
    ranked,
    streak: series?.streak ?? 0,
    pace: run && pace(run),
    link: location.origin + path,
  });
  return (
    <>
      {/* Only the leaderboard proves that a time is ranked. */}
      {ranked && leaderboard?.you && <span class="tag stakes counts">{t.ranked}</span>}
      {ranked && <Figures of={{ ...(leaderboard && placing(leaderboard)), [t.streak]: series?.streak }} />}
      {ranked && error ? pending : null}
      <figure class="share-text" aria-label={t.textToShare}>
        {text}
      </figure>
      <div class="row even">
        {"share" in navigator && (
          // Closing the share sheet rejects, and is no fault.
          <button type="button" class="primary" onClick={() => navigator.share({ text }).catch(() => {})}>
            {t.share}
          </button>
        )}
        <CopyButton class={"share" in navigator ? "" : "primary"} label={t.copyResult} text={text} />
      </div>
    </>
  );
}
