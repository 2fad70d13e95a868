import type { Cell } from "../../../../src/game/cells";
import type * as english from "../../../../src/kinds/heyawake/hint-sentences";
import { capital } from "../../../../src/text/format";
import { list } from "../../../../src/text/intl";
import { plural } from "../../../../src/text/plural";

type Facts = english.Facts;

const runRules = {
  "three-whites": "tres blancas en línea no pueden cruzar una frontera",
  nikoli: "una línea de blancas no puede cruzar dos fronteras",
};

const stockReasons = {
  strip: "las negras solo caben sin tocarse en casillas alternas, de extremo a extremo",
  square: "las negras solo caben sin tocarse en las esquinas y el centro",
  corner: "las negras van en diagonal, y la otra diagonal encerraría la esquina del tablero",
  edge: "las negras forman una V, y la otra V encerraría una blanca contra el borde del tablero",
};

/** Each follows "sin que". */
const bans = {
  touching: "se toquen dos negras",
  "white-run": "haya una línea blanca demasiado larga",
  "cut-off": "queden blancas aisladas",
};

const colours = { black: "negra", white: "blanca" };

/** The most cells that a sentence names one by one. It gives the count and bounds of more. */
const maxNamed = 5;

const name = ([row, col]: Cell) => `fila ${row + 1} columna ${col + 1}`;
const room = (f: Facts) => `la región del ${f.number} (${name(f.room)})`;

function span(unit: string, indexes: number[]): string {
  const [first, last] = [Math.min(...indexes) + 1, Math.max(...indexes) + 1];
  return first === last ? `la ${unit} ${first}` : `las ${unit}s ${first} a ${last}`;
}

function spans(cells: Cell[]): { rows: string; columns: string } {
  const [rows, columns] = [cells.map(([row]) => row), cells.map(([, col]) => col)];
  return { rows: span("fila", rows), columns: span("columna", columns) };
}

function line({ first, last }: Facts): string {
  const { rows, columns } = spans([first, last]);
  return first[0] === last[0] ? `${columns} de ${rows}` : `${rows} de ${columns}`;
}

/** Names cells with a feminine noun, whose plural adds an s. */
function names(cells: Cell[], noun = "casilla"): string {
  if (cells.length > maxNamed) {
    const { rows, columns } = spans(cells);
    return `${cells.length} ${noun}s situadas en ${rows} y ${columns}`;
  }
  return `${plural(cells.length, { one: `la ${noun}`, other: `las ${noun}s` })} de ${list(cells.map(name))}`;
}

const blackCells = (cells: Cell[]) => names(cells, "negra");

function haveColour(cells: Cell[], colour: Facts["to"]): string {
  return `${names(cells)} ${plural(cells.length, { one: `es ${colours[colour]}`, other: `son ${colours[colour]}s` })}`;
}

const conclusion = ({ cells, to }: Facts) => `${haveColour(cells, to)}.`;

function wall({ evidence, edge }: Facts): string {
  if (evidence.length === 0) return "en un tablero tan estrecho";
  return edge
    ? `junto con el borde del tablero y ${blackCells(evidence)}`
    : `junto con ${blackCells(evidence)}`;
}

function waysLeft(f: Facts): string {
  const ways = plural(f.ways, { one: "una forma", other: `${f.ways} formas` });
  const banned = f.without.map((rule) => bans[rule]);
  return `Solo hay ${ways} de completar ${room(f)} sin que ${list(banned, "disjunction")}.`;
}

const broken = (f: Facts, rule: string) => (f.supposed ? `Pero entonces ${rule}.` : `${capital(rule)}.`);

export const t: typeof english.t = {
  beside: ({ cells }) =>
    plural(cells.length, {
      one: `${capital(names(cells))} está junto a una negra, así que es blanca.`,
      other: `${capital(names(cells))} están cada una junto a una negra, así que son blancas.`,
    }),
  "room-full": (f) =>
    f.evidence.length === 0
      ? `${capital(room(f))} no lleva negras, así que ${conclusion(f)}`
      : `${capital(room(f))} ya tiene todas sus negras, así que ${conclusion(f)}`,
  count: (f) =>
    f.evidence.length === 0
      ? `${capital(room(f))} no tiene otra casilla, así que ${conclusion(f)}`
      : `${capital(room(f))} necesita todas las casillas que no son blancas, así que ${conclusion(f)}`,
  run: (f) =>
    `${capital(line(f))} no pueden ser todas blancas: ${runRules[f.rule]}. Las demás lo son, así que ${conclusion(f)}`,
  "stock-room": (f) => `En ${room(f)}, ${stockReasons[f.shape]}. Por tanto, ${conclusion(f)}`,
  "way-out": (f) =>
    `La blanca de ${name(f.from)} tiene una sola salida hacia las demás, así que ${conclusion(f)}`,
  cut: (f) => `Sombrear ${names(f.cells)} partiría en dos la zona blanca, ${wall(f)}. Por tanto, es blanca.`,
  way: (f) =>
    f.way === 0
      ? `${waysLeft(f)} La forma 1 sombrea ${names(f.cells)}.`
      : `La forma ${f.way + 1} sombrea ${names(f.cells)}.`,
  patterns: (f) => {
    if (f.ways === 1) return `${waysLeft(f)} Por tanto, ${conclusion(f)}`;
    return f.shown
      ? `En todas las formas, ${conclusion(f)}`
      : `${waysLeft(f)} En todas ellas, ${conclusion(f)}`;
  },

  suppose: (f) => `Supón que ${conclusion(f)}`,
  touching: (f) => broken(f, `${blackCells(f.cells)} se tocan por un lado`),
  "too-many": (f) => broken(f, `${room(f)} tiene demasiadas negras: ${names(f.cells)}`),
  "too-few": (f) =>
    broken(f, `en ${room(f)} no queda sitio para sus negras, porque ${haveColour(f.cells, "white")}`),
  "white-run": (f) => broken(f, `${line(f)} son todas blancas, y ${runRules[f.rule]}`),
  "cut-off": (f) =>
    broken(
      f,
      `${blackCells(f.cells)} ${plural(f.cells.length, { one: "parte", other: "parten" })} en dos la zona blanca`,
    ),
  contradiction: (f) => `Eso incumple una regla, así que ${conclusion(f)}`,

  reveal: (f) =>
    `Aquí no se encontró un razonamiento corto, así que esto sale de la solución: ${conclusion(f)}`,
  mistake: ({ cells, mark }) =>
    mark === "dot"
      ? `Por tanto, el punto en ${names(cells)} es un error. Bórralo.`
      : `Por tanto, ${blackCells(cells)} es un error. Bórrala.`,
};
