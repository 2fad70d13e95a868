// What a stream's overlay shows. Streaming software takes only an address, so the options live in its query.

export const THEMES = ["auto", "light", "dark"] as const;
/** Green is for software that has no transparent pages, and keys a colour out. */
export const BACKGROUNDS = ["clear", "solid", "green"] as const;
export const MOST_ROWS = 16;

export interface OverlayOptions {
  /** How many players to show, from the first. */
  rows: number;
  theme: (typeof THEMES)[number];
  background: (typeof BACKGROUNDS)[number];
  clock: boolean;
  boards: boolean;
  score: boolean;
}

export const defaultOptions: OverlayOptions = {
  rows: 8,
  theme: "auto",
  background: "clear",
  clock: true,
  boards: true,
  score: true,
};

/** A value that makes no sense is taken as the default, since an error would go out on the stream. */
export function readOverlayOptions(search = location.search): OverlayOptions {
  const query = new URLSearchParams(search);
  const rows = Number(query.get("rows"));
  return {
    rows: Number.isInteger(rows) && rows > 0 ? Math.min(rows, MOST_ROWS) : defaultOptions.rows,
    theme: THEMES.find((theme) => theme === query.get("theme")) ?? defaultOptions.theme,
    background: BACKGROUNDS.find((name) => name === query.get("background")) ?? defaultOptions.background,
    clock: query.get("clock") !== "0",
    boards: query.get("boards") !== "0",
    score: query.get("score") !== "0",
  };
}

/** The query that shows a page as an overlay. It names only what differs from the defaults. */
export function overlayQuery(options: OverlayOptions): string {
  const changed = Object.entries(options)
    .filter(([name, value]) => value !== defaultOptions[name as keyof OverlayOptions])
    .map(([name, value]) => `&${name}=${value === false ? 0 : value}`);
  return `?overlay${changed.join("")}`;
}
