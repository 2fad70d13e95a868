import type { JSX } from "preact";
import { linkTo } from "../browser/router";
import { ordinal } from "../text/format";
import { namesakeTagger } from "../text/namesakes";
import type { Identity } from "../wire";
import { NameTag } from "./NameTag";
import { t } from "./sentences";

interface Place {
  player: Identity;
  rank: number;
}

interface Props<T> {
  label: string;
  /** What the last column holds. */
  measure: string;
  leaderboard: { entries: T[]; you?: T; total: number };
  score(entry: T): JSX.Element | string | number;
}

/** The head of a leaderboard, and under it the viewer's own place if that is further down. */
export function LeaderboardTable<T extends Place>({ label, measure, leaderboard, score }: Props<T>) {
  const { entries, you, total } = leaderboard;
  const mine = (entry: T) => entry.player.id === you?.player.id;
  const rows = you && !entries.some(mine) ? [...entries, you] : entries;
  const tagged = namesakeTagger(rows.map(({ player }) => player));
  return (
    <>
      <div class="standings ranking">
        <table aria-label={label}>
          <thead>
            <tr>
              <th scope="col">{t.rank}</th>
              <th scope="col">{t.player}</th>
              <th scope="col">{measure}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((entry) => (
              <tr key={entry.player.id} class={mine(entry) ? "mine" : undefined}>
                <td>
                  <b data-place={entry.rank}>{ordinal(entry.rank)}</b>
                </td>
                <th scope="row">
                  <a class="who" {...linkTo(`/p/${entry.player.id}`)}>
                    <bdi>{entry.player.name}</bdi>
                    <NameTag of={tagged(entry.player)} />
                    {mine(entry) && <small>{t.you}</small>}
                  </a>
                </th>
                <td>{score(entry)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {total > rows.length && <p class="note">{t.firstOf(entries.length, total)}</p>}
    </>
  );
}
