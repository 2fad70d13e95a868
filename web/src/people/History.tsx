import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../browser/router";
import { leaderboardPath } from "../daily/leaderboard";
import { useDailies } from "../daily/useDailies";
import { counted } from "../daily/words";
import { fullTitle, grade } from "../kinds/titles";
import { modeOf } from "../modes";
import type { PastRace, Streak } from "../wire";
import { consequence, result, shortDate } from "./labels";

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
    title: `${fullTitle(race.kind)} ${race.size ? grade(race) : "imported"}`,
    href: race.replay && `/replay/${race.replay}`,
    detail: `${modeOf(race).describePastRace(race)} · ${shortDate(race.at)}`,
    figure: result(race),
  };
}

export function Streaks({ streaks }: { streaks: Streak[] }) {
  const { day } = useDailies();
  const lines = streaks.map(({ id, current, best, solved }) => {
    const series = day?.dailies.find((daily) => daily.id === id);
    return {
      title: series ? `${fullTitle(series.kind)} ${grade(series)}` : fullTitle(id),
      href: leaderboardPath(id),
      detail: `${solved} solved`,
      figure: counted(current, "day"),
      remark: `best ${best}`,
    };
  });
  return <RecordList title="Daily streaks" empty="No daily solved yet." lines={lines} />;
}

export function BestTimes({ bests }: { bests: PastRace[] }) {
  const empty = "None yet. A best time is a solve of a fresh puzzle without hints.";
  return <RecordList title="Best times" empty={empty} lines={bests.map(raceLine)} />;
}

const racesAtFirst = 10;

export function PastRaces({ races }: { races: PastRace[] }) {
  const [all, setAll] = useState(false);
  const lines = (all ? races : races.slice(0, racesAtFirst)).map((race) => ({
    ...raceLine(race),
    remark: consequence(race),
  }));
  return (
    <RecordList title="Past races" empty="No races yet." lines={lines}>
      {races.length > 0 && <p class="note">Open a race for its replay and review.</p>}
      {races.length > racesAtFirst && (
        <button type="button" onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${races.length}`}
        </button>
      )}
    </RecordList>
  );
}
