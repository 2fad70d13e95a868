import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../browser/router";
import { leaderboardPath } from "../daily/leaderboard";
import { sentencesFor } from "../daily/period";
import { periodOf, useDailies } from "../daily/useDailies";
import { fullTitle, gradedTitle } from "../kinds/titles";
import { modeOf } from "../modes";
import { joinLabels } from "../text/format";
import type { PastRace, Streak } from "../wire";
import { consequence, result } from "./labels";
import { t } from "./sentences";

interface Line {
  title: string;
  href?: string;
  detail: string;
  figure: string;
  remark?: string;
}

function RecordList(props: { title: string; empty: string; lines: Line[]; children?: ComponentChildren }) {
  return (
    <section class="card" aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.lines.length === 0 ? (
        <p class="note">{props.empty}</p>
      ) : (
        <ul class="ledger">
          {props.lines.map(({ title, href, detail, figure, remark }, i) => (
            <li key={i}>
              {href ? <a {...linkTo(href)}>{title}</a> : <span>{title}</span>}
              <b>{figure}</b>
              <small>{detail}</small>
              <small>{remark}</small>
            </li>
          ))}
        </ul>
      )}
      {props.children}
    </section>
  );
}

function raceLine(race: PastRace): Line {
  return {
    title: race.size ? gradedTitle(race) : t.importedPuzzle(fullTitle(race.kind)),
    href: race.replay && race.status !== "solving" ? `/replay/${race.replay}` : undefined,
    detail: joinLabels(
      modeOf(race).describePastRace({ ...race, counts: race.counts && !race.void }),
      t.date(race.at),
    ),
    figure: result(race),
  };
}

export function Streaks({ streaks }: { streaks: Streak[] }) {
  const { day } = useDailies();
  const lines = streaks.map(({ id, current, best, solved }) => {
    const series = periodOf(id, day)?.dailies.find((daily) => daily.id === id);
    return {
      title: series ? gradedTitle(series) : fullTitle(id),
      href: leaderboardPath(id),
      detail: t.dailiesSolved(solved),
      figure: sentencesFor(id).streakLength(current),
      remark: t.bestStreak(best),
    };
  });
  return <RecordList title={t.streaks} empty={t.noStreaks} lines={lines} />;
}

export function BestTimes({ bests }: { bests: PastRace[] }) {
  return <RecordList title={t.bestTimes} empty={t.noBestTimes} lines={bests.map(raceLine)} />;
}

const racesAtFirst = 10;

export function PastRaces({ races }: { races: PastRace[] }) {
  const [all, setAll] = useState(false);
  const lines = (all ? races : races.slice(0, racesAtFirst)).map((race) => ({
    ...raceLine(race),
    remark: consequence(race),
  }));
  return (
    <RecordList title={t.pastRaces} empty={t.noRaces} lines={lines}>
      {races.length > 0 && <p class="note">{t.openRace}</p>}
      {races.length > racesAtFirst && (
        <button type="button" onClick={() => setAll(!all)}>
          {all ? t.showFewer : t.showAll(races.length)}
        </button>
      )}
    </RecordList>
  );
}
