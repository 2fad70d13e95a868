import { fullName } from "../text/namesakes";
import type { Identity, Standing } from "../wire";

/** The rows whose names contain the query, whatever its case and accents. */
export function matching<T extends { player: Identity }>(rows: T[], query: string): T[] {
  const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain(query.trim());
  return wanted ? rows.filter(({ player }) => plain(fullName(player)).includes(wanted)) : rows;
}

/** Adds the viewer's own row at the end, if it is further down than these. */
export function withOwn(rows: Standing[], own?: Standing): Standing[] {
  return own && !rows.some(({ player }) => player.id === own.player.id) ? [...rows, own] : rows;
}

/** The table shows at most 20 rows. These are those, with a margin on either side for fast scrolling. */
const windowRows = 40;
const rowsAbove = 8;

/** The indexes of the rows to render: those near the first in view, and the viewer's own wherever it is. */
export function visibleIndexes(count: number, firstInView: number, own: number): number[] {
  const from = Math.max(0, Math.min(firstInView - rowsAbove, count - windowRows));
  const indexes = Array.from({ length: Math.min(windowRows, count) }, (_, i) => from + i);
  if (own < 0 || indexes.includes(own)) return indexes;
  return own < from ? [own, ...indexes] : [...indexes, own];
}
