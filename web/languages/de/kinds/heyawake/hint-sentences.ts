import type { Cell } from "../../../../src/game/cells";
import type * as english from "../../../../src/kinds/heyawake/hint-sentences";
import { capital } from "../../../../src/text/format";
import { list } from "../../../../src/text/intl";
import { plural } from "../../../../src/text/plural";

const runRules = {
  "three-whites": "drei Weiße in einer Reihe dürfen keine Gebietsgrenze kreuzen",
  nikoli: "eine weiße Reihe darf nicht zwei Gebietsgrenzen kreuzen",
};

/** Each follows "Im Gebiet …", so it starts with its verb. */
const stockReasons = {
  strip:
    "passen die Schwarzfelder ohne gemeinsame Kante nur in jedes zweite Feld, von einem Ende zum anderen",
  square: "passen die Schwarzfelder ohne gemeinsame Kante nur in die Ecken und die Mitte",
  corner:
    "liegen die Schwarzfelder auf einer Diagonale, und die andere Diagonale würde die Ecke des Gitters einschließen",
  edge: "bilden die Schwarzfelder ein V, und das andere V würde ein weißes Feld am Rand einschließen",
};

/** Each follows "ohne dass". */
const bans = {
  touching: "Schwarzfelder aneinandergrenzen",
  "white-run": "eine weiße Reihe zu lang wird",
  "cut-off": "weiße Felder abgetrennt werden",
};

const colours = { black: "schwarz", white: "weiß" };

/** The most cells that a sentence names one by one. It gives the count and bounds of more. */
const maxNamed = 5;

const name = ([row, col]: Cell) => `Zeile ${row + 1} Spalte ${col + 1}`;
/** It has no article, since that depends on the case. */
const room = (f: english.Facts) => `Gebiet mit der ${f.number} bei ${name(f.room)}`;
const isOrAre = (cells: Cell[]) => plural(cells.length, { one: "ist", other: "sind" });

function span(unit: string, indexes: number[]): string {
  const [first, last] = [Math.min(...indexes) + 1, Math.max(...indexes) + 1];
  return first === last ? `${unit} ${first}` : `${unit} ${first} bis ${last}`;
}

function spans(cells: Cell[]): { rows: string; columns: string } {
  const [rows, columns] = [cells.map(([row]) => row), cells.map(([, col]) => col)];
  return { rows: span("Zeile", rows), columns: span("Spalte", columns) };
}

function within(cells: Cell[]): string {
  const { rows, columns } = spans(cells);
  return `im Bereich ${rows}, ${columns}`;
}

function line({ first, last }: english.Facts): string {
  const { rows, columns } = spans([first, last]);
  return first[0] === last[0]
    ? `die Felder in ${rows} von ${columns}`
    : `die Felder in ${columns} von ${rows}`;
}

function names(cells: Cell[]): string {
  if (cells.length > maxNamed) return `${cells.length} Felder ${within(cells)}`;
  return list(cells.map(name));
}

/** Its forms are the same in the nominative and the accusative. */
function blackCells(cells: Cell[]): string {
  if (cells.length > maxNamed) return `${cells.length} Schwarzfelder ${within(cells)}`;
  return `${plural(cells.length, { one: "das Schwarzfeld", other: "die Schwarzfelder" })} in ${names(cells)}`;
}

/** A conclusion with its verb first, as it follows "also". */
function follows({ cells, to }: english.Facts): string {
  return `${isOrAre(cells)} ${names(cells)} ${colours[to]}.`;
}

/** A conclusion with its subject first. */
function statement({ cells, to }: english.Facts): string {
  return `${names(cells)} ${isOrAre(cells)} ${colours[to]}.`;
}

function wall({ evidence, edge }: english.Facts): string {
  if (evidence.length === 0) return "weil das Gitter so schmal ist";
  return edge
    ? `durch dieses Feld, den Rand und ${blackCells(evidence)}`
    : `durch dieses Feld und ${blackCells(evidence)}`;
}

function waysLeft(f: english.Facts): string {
  const ways = plural(f.ways, { one: "nur 1 Möglichkeit", other: `${f.ways} Möglichkeiten` });
  const banned = f.without.map((rule) => bans[rule]);
  return `Es gibt ${ways}, das ${room(f)} zu füllen, ohne dass ${list(banned, "disjunction")}.`;
}

const broken = (f: english.Facts, rule: string) =>
  f.supposed ? `Dann aber gilt: ${capital(rule)}.` : `${capital(rule)}.`;

export const t: typeof english.t = {
  beside: ({ cells }) =>
    plural(cells.length, {
      one: `${names(cells)} liegt neben einem Schwarzfeld und ist daher weiß.`,
      other: `${names(cells)} liegen jeweils neben einem Schwarzfeld und sind daher weiß.`,
    }),
  "room-full": (f) =>
    f.evidence.length === 0
      ? `Das ${room(f)} enthält kein Schwarzfeld, also ${follows(f)}`
      : `Das ${room(f)} hat alle seine Schwarzfelder, also ${follows(f)}`,
  count: (f) =>
    f.evidence.length === 0
      ? `Das ${room(f)} hat kein weiteres Feld, also ${follows(f)}`
      : `Das ${room(f)} braucht jedes Feld, das nicht weiß ist, also ${follows(f)}`,
  run: (f) =>
    `${capital(line(f))} können nicht alle weiß sein, denn ${runRules[f.rule]}. Die übrigen sind weiß, also ${follows(f)}`,
  "stock-room": (f) => `Im ${room(f)} ${stockReasons[f.shape]}. Also ${follows(f)}`,
  "way-out": (f) => `Das weiße Feld in ${name(f.from)} hat nur einen Weg zu den anderen, also ${follows(f)}`,
  cut: (f) =>
    `Wäre ${names(f.cells)} schwarz, würden die weißen Felder getrennt, ${wall(f)}. Also ist es weiß.`,
  way: (f) =>
    f.way === 0
      ? `${waysLeft(f)} Möglichkeit 1 schwärzt ${names(f.cells)}.`
      : `Möglichkeit ${f.way + 1} schwärzt ${names(f.cells)}.`,
  patterns: (f) => {
    if (f.ways === 1) return `${waysLeft(f)} Also ${follows(f)}`;
    return f.shown ? `Bei jeder Möglichkeit ${follows(f)}` : `${waysLeft(f)} Bei jeder ${follows(f)}`;
  },

  suppose: (f) => `Angenommen, ${statement(f)}`,
  touching: (f) => broken(f, `${blackCells(f.cells)} grenzen aneinander`),
  "too-many": (f) => broken(f, `das ${room(f)} hat zu viele Schwarzfelder, nämlich ${names(f.cells)}`),
  "too-few": (f) =>
    broken(f, `das ${room(f)} hat zu wenig Platz übrig, weil ${names(f.cells)} weiß ${isOrAre(f.cells)}`),
  "white-run": (f) => broken(f, `${line(f)} sind alle weiß, doch ${runRules[f.rule]}`),
  "cut-off": (f) =>
    broken(
      f,
      `${blackCells(f.cells)} ${plural(f.cells.length, { one: "trennt", other: "trennen" })} die weißen Felder voneinander`,
    ),
  contradiction: (f) => `Das verletzt eine Regel, also ${follows(f)}`,

  reveal: (f) => `Hier fand sich keine kurze Begründung, darum ein Blick in die Lösung: ${statement(f)}`,
  mistake: ({ cells, mark }) =>
    mark === "dot"
      ? `Der Punkt in ${names(cells)} ist also falsch. Entferne ihn.`
      : `Das Schwarzfeld in ${names(cells)} ist also falsch. Entferne es.`,
};
