export interface Size {
  width: number;
  height: number;
}

/** What one row of a list needs, in em, and the font sizes that it may take, in em of the list's parent. */
export interface RowShape extends Size {
  smallest: number;
  largest: number;
}

export interface Fit {
  columns: number;
  rows: number;
  /** The font size, in em of the list's parent. */
  scale: number;
  /** How many rows show at once. It is less than asked for if they would be too small. */
  shown: number;
}

/** Lays `count` rows out in columns, in a `space` given in em, so that their text is as large as can be. */
export function fitRows(count: number, space: Size, row: RowShape): Fit {
  const mostColumns = Math.max(1, Math.floor(space.width / (row.width * row.smallest)));
  const mostRows = Math.max(1, Math.floor(space.height / (row.height * row.smallest)));
  const shown = Math.max(1, Math.min(count, mostColumns * mostRows));
  let best: Fit = { columns: 1, rows: shown, scale: 0, shown };
  for (let columns = 1; columns <= mostColumns; columns++) {
    const rows = Math.ceil(shown / columns);
    const scale = Math.min(row.largest, space.width / columns / row.width, space.height / rows / row.height);
    if (scale > best.scale) best = { columns, rows, scale, shown };
  }
  return best;
}
