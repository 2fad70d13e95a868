import type { Shape } from "../wire";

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
