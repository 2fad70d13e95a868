import type { Cell, Rect } from "../../../../src/game/cells";
import type * as english from "../../../../src/kinds/shikaku/hint-sentences";
import { capital } from "../../../../src/text/format";
import { list } from "../../../../src/text/intl";
import { plural } from "../../../../src/text/plural";

function span(line: string, first: number, count: number): string {
  return count === 1 ? `${line} ${first + 1}` : `${line} ${first + 1} bis ${first + count}`;
}

function place([row, col, height = 1, width = 1]: Cell | Rect): string {
  return `${span("Zeile", row, height)}, ${span("Spalte", col, width)}`;
}

/** A clue with its article, which is the same in the nominative and the accusative. */
function name([row, col, number]: english.Clue): string {
  return `${number < 0 ? "das „?“" : `die ${number}`} (${place([row, col])})`;
}

const subject = (clue: english.Clue) => capital(name(clue));
const pronoun = ([, , number]: english.Clue) => (number < 0 ? "es" : "sie");

const obstacleWords: Record<english.Obstacle, string> = {
  edge: "über den Rand ragen",
  number: "eine weitere Zahl enthalten",
  rectangle: "ein gezeichnetes überlappen",
};

const edges: Record<english.Edge, string> = {
  top: "obere",
  bottom: "untere",
  left: "linke",
  right: "rechte",
};

const corners: Record<english.Corner, string> = {
  "top-left": "oben links",
  "top-right": "oben rechts",
  "bottom-left": "unten links",
  "bottom-right": "unten rechts",
};

function anyOther({ clue, obstacles }: english.OnlyOption): string {
  const outcomes = list(
    obstacles.map((obstacle) => obstacleWords[obstacle]),
    "disjunction",
  );
  const cells = plural(clue[2], { one: "1 Feld", other: `${clue[2]} Feldern` });
  return `Jedes andere Rechteck aus ${cells} würde ${outcomes}.`;
}

export const t: typeof english.t = {
  "forced-one": ({ clue }) => `${subject(clue)} braucht nur ein Feld und ist daher ein Rechteck für sich.`,
  "only-rectangle": (only) =>
    only.clue[2] < 0
      ? `${subject(only.clue)} hat kein freies Nachbarfeld und ist daher ein Rechteck für sich.`
      : `${subject(only.clue)} passt nur in ${place(only.rect)}. ${anyOther(only)}`,
  "edge-squeeze": (only) =>
    `Der ${edges[only.edge]} Rand zwingt ${name(only.clue)} in ${place(only.rect)}. ${anyOther(only)}`,
  "corner-squeeze": (only) =>
    `Die Ecke ${corners[only.corner]} zwingt ${name(only.clue)} in ${place(only.rect)}. ${anyOther(only)}`,

  "only-reach": ({ clue, cell }) =>
    `Nur ${name(clue)} erreicht ${place(cell)}, also muss ${pronoun(clue)} dieses Feld belegen.`,
  "reserved-cells": ({ clue, rect }) =>
    `Wie ${name(clue)} auch liegt, ${pronoun(clue)} belegt ${place(rect)}. Dort darf also keine andere Zahl hin.`,
  contradiction: ({ clue, rect, cell, stuck }) =>
    stuck
      ? `${subject(clue)} kann nicht das Rechteck ${place(rect)} bilden, sonst hätte ${name(stuck)} keinen Platz mehr.`
      : `${subject(clue)} kann nicht das Rechteck ${place(rect)} bilden, sonst könnte keine Zahl das Feld in ${place(cell)} erreichen.`,
  "last-option": ({ clue, rect }) => `Damit hat ${name(clue)} nur noch eine Möglichkeit: ${place(rect)}.`,

  suppose: ({ clue, rect }) => `Angenommen, ${name(clue)} bildet das Rechteck ${place(rect)}.`,
  "then-only-rectangle": ({ clue, rect }) => `Dann hat ${name(clue)} nur eine Möglichkeit: ${place(rect)}.`,
  "then-only-reach": ({ clue, rect, cell }) =>
    `Dann erreicht nur ${name(clue)} das Feld in ${place(cell)}, und nur auf eine Art: ${place(rect)}.`,
  "dead-end": ({ clue, rect, cell, stuck }) =>
    stuck
      ? `Dann hat ${name(stuck)} keinen Platz mehr. Also kann ${name(clue)} nicht das Rechteck ${place(rect)} bilden.`
      : `Dann erreicht keine Zahl das Feld in ${place(cell)}. Also kann ${name(clue)} nicht das Rechteck ${place(rect)} bilden.`,

  reveal: ({ rect }) =>
    `Hier legt keine kurze Begründung ein Rechteck fest. Die Lösung hat eines in ${place(rect)}.`,

  "no-number": ({ rect }) =>
    `Das Rechteck in ${place(rect)} enthält keine Zahl, aber jedes Rechteck braucht eine.`,
  "many-numbers": ({ rect, count }) =>
    `Das Rechteck in ${place(rect)} enthält ${count} Zahlen, erlaubt ist nur eine.`,
  "wrong-area": ({ clue, rect }) => {
    const area = rect[2] * rect[3];
    const cells = plural(area, { one: "1 Feld", other: `${area} Felder` });
    return `Das Rechteck in ${place(rect)} hat ${cells}, aber seine Zahl verlangt ${clue[2]}.`;
  },
  overlap: ({ rect, shared }) =>
    `Das Rechteck in ${place(rect)} überlappt ein anderes in ${place(shared)} und gehört nicht zur Lösung.`,
  "not-in-solution": ({ rect }) =>
    `Das Rechteck in ${place(rect)} verletzt noch keine Regel, gehört aber nicht zur Lösung.`,
};
