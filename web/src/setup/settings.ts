import { kindNamed, kinds } from "../kinds";
import type { Kind as ServerKind, Settings, Shape } from "../wire";

export const difficulties = ["easy", "medium", "hard", "expert"];

/** Whether the server generates a kind at this difficulty and size. */
export function isOffered(difficulty: string, size: number, serverKind?: ServerKind): boolean {
  return difficulty !== "expert" || size >= (serverKind?.minExpertSize ?? Number.POSITIVE_INFINITY);
}

/** The time limit, in seconds, that the server gives a generated puzzle unless the host chooses one. */
function defaultLimit({ size, difficulty }: Settings): number {
  return 1200 * (size > 12 ? 3 : 1) * (difficulty === "expert" ? 2 : 1);
}

/** Changes the puzzle to race on. The time limit follows it, unless the host has chosen another. */
export function withPuzzle(settings: Settings, change: Partial<Settings>, serverKind?: ServerKind): Settings {
  const next = { ...settings, ...change };
  if (!isOffered(next.difficulty, next.size, serverKind)) next.difficulty = "hard";
  if (settings.limitSeconds === defaultLimit(settings)) next.limitSeconds = defaultLimit(next);
  return next;
}

/** Makes settings that the server accepts out of whatever was remembered. A size of 0 is the kind's default. */
export function validSettings(stored: unknown, serverKinds: ServerKind[]): Settings {
  const old = (stored ?? {}) as Partial<Settings>;
  const within = (n: unknown, least: number, most: number, otherwise: number) =>
    typeof n === "number" && Number.isInteger(n) && n >= least && n <= most ? n : otherwise;
  const kind = (kindNamed(old.kind ?? "") ?? kinds[0]).name;
  const serverKind = serverKinds.find(({ name }) => name === kind);
  const size = serverKind
    ? within(old.size, serverKind.minSize, serverKind.maxSize, serverKind.defaultSize)
    : 0;
  const difficulty = difficulties.find((known) => known === old.difficulty) ?? "easy";
  return {
    kind,
    size,
    difficulty: isOffered(difficulty, size, serverKind) ? difficulty : "hard",
    limitSeconds: within(old.limitSeconds, 10, 7200, 1200),
    hideBoards: old.hideBoards === true,
    hintSeconds: within(old.hintSeconds, 0, 600, 0),
    bestOf: old.bestOf === 3 || old.bestOf === 5 ? old.bestOf : 0,
    listed: old.listed === true,
    untimed: old.untimed === true,
    boardDelaySeconds: within(old.boardDelaySeconds, 0, 600, 0) || undefined,
  };
}

/** The size that a pasted puzzle states, or about that of its grid. Only the server reads the puzzle itself. */
export function statedShape(text: string): Shape | undefined {
  const plain = text.replace(/%2f/gi, "/").replace(/%3a/gi, ":");
  const field = (name: string) => new RegExp(`"${name}"\\s*:\\s*(\\d+)`).exec(plain)?.[1];
  const sides =
    /[a-z]\/(\d+)\/(\d+)\//i.exec(plain) ??
    /(\d+)x(\d+):/.exec(plain) ??
    /pzprv3\S*\s+\w+\s+(\d+)\s+(\d+)/.exec(plain);
  const [width, height] = sides ? [sides[1], sides[2]] : [field("width"), field("height")];
  return width && height ? { width: Number(width), height: Number(height) } : gridShape(text);
}

/** Takes the first run of lines without words for a grid, whatever its separators. */
function gridShape(text: string): Shape | undefined {
  const rows: string[] = [];
  for (const line of text.split(/\r\n?|\n/)) {
    const hasWords = /\p{L}{3}/u.test(line.replace(/x/gi, ""));
    const isRule = /[+─]/.test(line);
    if (hasWords && rows.length > 2) break;
    if (!hasWords && !isRule && line !== "") rows.push(line);
  }
  const cells = (rows.at(-1) ?? "").split(/ *[\t,;|] *| +/);
  const width = cells.length > 1 ? cells.length : cells.join("").length;
  return rows.length > 1 ? { width, height: rows.length } : undefined;
}

/** A time limit, in seconds, that leaves a careful solver room on a board of this size. */
export function fittingLimit({ width, height }: Shape): number {
  const cells = width * height;
  if (cells <= 144) return 1200;
  return cells <= 400 ? 3600 : 7200;
}
