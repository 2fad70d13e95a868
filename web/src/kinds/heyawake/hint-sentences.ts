import type { Cell } from "../../game/cells";
import { capital } from "../../text/format";
import { list } from "../../text/intl";
import { plural } from "../../text/plural";

// The server's twin is game/heyawake/internal/hint/words.go, and tests/hint-words.spec.ts holds the two together.

/** A step's cells with its arguments. docs/heyawake.md lists which technique has which. */
export interface Facts {
  cells: Cell[];
  evidence: Cell[];
  to: "black" | "white";
  room: Cell;
  number: number;
  first: Cell;
  last: Cell;
  rule: "three-whites" | "nikoli";
  shape: "strip" | "square" | "corner" | "edge";
  from: Cell;
  edge: boolean;
  way: number;
  ways: number;
  shown: boolean;
  without: ("touching" | "white-run" | "cut-off")[];
  supposed: boolean;
  mark: "black" | "dot";
}

const runRules = {
  "three-whites": "three whites in a line may not cross a room border",
  nikoli: "a white line may not cross two room borders",
};

const stockReasons = {
  strip: "the black cells fit without touching only in every other cell, from end to end",
  square: "the black cells fit without touching only at the corners and the centre",
  corner: "the black cells lie on a diagonal, and the other diagonal would shut in the board’s corner",
  edge: "the black cells make a V, and the other V would shut a white cell in against the board’s edge",
};

const bans = {
  touching: "black cells touching",
  "white-run": "too long a white line",
  "cut-off": "cutting white cells off",
};

/** The most cells that a sentence names one by one. It gives the count and bounds of more. */
const maxNamed = 5;

const name = ([row, col]: Cell) => `row ${row + 1} column ${col + 1}`;
const room = (f: Facts) => `the room numbered ${f.number} at ${name(f.room)}`;

function span(unit: string, indexes: number[]): string {
  const [first, last] = [Math.min(...indexes) + 1, Math.max(...indexes) + 1];
  return first === last ? `${unit} ${first}` : `${unit}s ${first} to ${last}`;
}

function spans(cells: Cell[]): { rows: string; columns: string } {
  const [rows, columns] = [cells.map(([row]) => row), cells.map(([, col]) => col)];
  return { rows: span("row", rows), columns: span("column", columns) };
}

function within(cells: Cell[]): string {
  const { rows, columns } = spans(cells);
  return `in ${rows} and ${columns}`;
}

function line({ first, last }: Facts): string {
  const { rows, columns } = spans([first, last]);
  return first[0] === last[0] ? `${columns} of ${rows}` : `${rows} of ${columns}`;
}

function names(cells: Cell[]): string {
  if (cells.length > maxNamed) return `${cells.length} cells ${within(cells)}`;
  return list(cells.map(name), "conjunction");
}

function blackCells(cells: Cell[]): string {
  if (cells.length > maxNamed) return `${cells.length} black cells ${within(cells)}`;
  return `${plural(cells.length, { one: "the black cell", other: "the black cells" })} at ${names(cells)}`;
}

function conclusion({ cells, to }: Facts): string {
  return `${names(cells)} ${plural(cells.length, { one: "is", other: "are" })} ${to}.`;
}

function wall({ evidence, edge }: Facts): string {
  if (evidence.length === 0) return "on a board this narrow";
  return edge ? `with the board’s edge and ${blackCells(evidence)}` : `with ${blackCells(evidence)}`;
}

function waysLeft(f: Facts): string {
  const ways = plural(f.ways, { one: "1 way", other: `${f.ways} ways` });
  const banned = f.without.map((rule) => bans[rule]);
  return `${capital(room(f))} can be finished in ${ways} without ${list(banned, "disjunction")}.`;
}

const broken = (f: Facts, rule: string) => (f.supposed ? `But then ${rule}.` : `${capital(rule)}.`);

/** A sentence for each technique. */
export const t = {
  beside: ({ cells }) =>
    plural(cells.length, {
      one: `${capital(names(cells))} is beside a black cell, so it is white.`,
      other: `${capital(names(cells))} are each beside a black cell, so they are white.`,
    }),
  "room-full": (f) =>
    f.evidence.length === 0
      ? `${capital(room(f))} takes no black cells, so ${conclusion(f)}`
      : `${capital(room(f))} has all its black cells, so ${conclusion(f)}`,
  count: (f) =>
    f.evidence.length === 0
      ? `${capital(room(f))} has no other cell, so ${conclusion(f)}`
      : `${capital(room(f))} needs every cell that is not white, so ${conclusion(f)}`,
  run: (f) =>
    `${capital(line(f))} cannot all be white, because ${runRules[f.rule]}. The others are white, so ${conclusion(f)}`,
  "stock-room": (f) => `In ${room(f)}, ${stockReasons[f.shape]}. So ${conclusion(f)}`,
  "way-out": (f) =>
    `The white cell at ${name(f.from)} has only one way to join the others, so ${conclusion(f)}`,
  cut: (f) => `Shading ${names(f.cells)} would cut the white cells in two, ${wall(f)}. So it is white.`,
  way: (f) =>
    f.way === 0
      ? `${waysLeft(f)} Way 1 shades ${names(f.cells)}.`
      : `Way ${f.way + 1} shades ${names(f.cells)}.`,
  patterns: (f) => {
    if (f.ways === 1) return `${waysLeft(f)} So ${conclusion(f)}`;
    return f.shown ? `In every way, ${conclusion(f)}` : `${waysLeft(f)} In every way, ${conclusion(f)}`;
  },

  suppose: (f) => `Suppose that ${conclusion(f)}`,
  touching: (f) => broken(f, `${blackCells(f.cells)} share an edge`),
  "too-many": (f) => broken(f, `${room(f)} has too many black cells: ${names(f.cells)}`),
  "too-few": (f) => broken(f, `${room(f)} has too few places left, with ${names(f.cells)} white`),
  "white-run": (f) => broken(f, `${line(f)} are all white, and ${runRules[f.rule]}`),
  "cut-off": (f) =>
    broken(
      f,
      `${blackCells(f.cells)} ${plural(f.cells.length, { one: "cuts", other: "cut" })} the white cells in two`,
    ),
  contradiction: (f) => `That breaks a rule, so ${conclusion(f)}`,

  reveal: (f) =>
    `No short line of reasoning turned up here, so this comes from the solution: ${conclusion(f)}`,
  mistake: ({ cells, mark }) =>
    mark === "dot"
      ? `So the dot at ${names(cells)} is a mistake. Clear it.`
      : `So the black cell at ${names(cells)} is a mistake. Clear it.`,
} satisfies Record<string, (f: Facts) => string>;
