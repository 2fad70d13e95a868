import { useState } from "preact/hooks";
import type { Round, Standing } from "../wire";
import { visibleIndexes } from "./rows";
import { StandingRow } from "./StandingRow";
import { t } from "./sentences";

interface Props {
  label: string;
  rows: Standing[];
  /** Those that have a column. */
  rounds: Round[];
  you: string;
}

/** Scrolling renders again only once it has passed this many rows. */
const scrollStep = 5;

/**
 * Only the rows near the view are in the page, with gaps in place of the rest, so 2,000 scroll as smoothly
 * as 50. That needs every row to have the same height. The viewer's own row sticks to the nearer edge.
 */
export function StandingsTable({ label, rows, rounds, you }: Props) {
  const [firstInView, setFirstInView] = useState(0);
  const own = rows.findIndex(({ player }) => player.id === you);
  const indexes = visibleIndexes(rows.length, firstInView, own);
  const follow = ({ scrollTop, scrollHeight }: HTMLElement) => {
    const row = (scrollTop / scrollHeight) * rows.length;
    setFirstInView(Math.floor(row / scrollStep) * scrollStep);
  };
  const gap = (key: string, count: number) =>
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a row takes no focus
    count > 0 && <tr key={key} class="gap" aria-hidden="true" style={{ "--rows": count }} />;
  const body = indexes.flatMap((index, i) => {
    const standing = rows[index] as Standing;
    return [
      gap(`gap-${index}`, index - (indexes[i - 1] ?? -1) - 1),
      <StandingRow
        key={standing.player.id}
        standing={standing}
        index={index}
        rounds={rounds}
        mine={index === own}
      />,
    ];
  });
  return (
    <div
      class={indexes.length < rows.length ? "event-table long" : "event-table"}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      onScroll={(event) => follow(event.currentTarget)}
    >
      <table aria-label={label} aria-rowcount={rows.length + 1} style={{ "--rounds": rounds.length }}>
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col">{t.standings.rank}</th>
            <th scope="col">{t.standings.name}</th>
            <th scope="col">{t.standings.points}</th>
            {rounds.map(({ number, void: voided }) => (
              <th key={number} scope="col">
                {voided ? <s>{t.standings.round(number)}</s> : t.standings.round(number)}
                {voided && <small> {t.rounds.void}</small>}
              </th>
            ))}
            {rounds.length > 0 && <th scope="col">{t.standings.time}</th>}
          </tr>
        </thead>
        <tbody>
          {body}
          {gap("gap-end", rows.length - 1 - (indexes.at(-1) ?? 0))}
        </tbody>
      </table>
    </div>
  );
}
