import type { Cell, Rect } from "../../../../src/game/cells";
import type * as english from "../../../../src/kinds/shikaku/hint-sentences";
import { list } from "../../../../src/text/intl";
import { plural } from "../../../../src/text/plural";

function span(line: string, first: number, count: number): string {
  return count === 1 ? `${line} ${first + 1}` : `${line}s ${first + 1} a ${first + count}`;
}

function lines([row, col, height = 1, width = 1]: Cell | Rect): string {
  return `${span("fila", row, height)}, ${span("columna", col, width)}`;
}

function place(area: Cell | Rect): string {
  const [, , height = 1] = area;
  return `${height === 1 ? "la" : "las"} ${lines(area)}`;
}

/** It follows "el" or "al". The brackets keep its place apart from the other places in the sentence. */
function name([row, col, value]: english.Clue): string {
  return `${value < 0 ? "«?»" : value} (${lines([row, col])})`;
}

const cells = (count: number) => plural(count, { one: "1 casilla", other: `${count} casillas` });

const obstacleWords = {
  edge: "se saldría del tablero",
  number: "incluiría otro número",
  rectangle: "se solaparía con uno ya dibujado",
};

const edges = { top: "superior", bottom: "inferior", left: "izquierdo", right: "derecho" };

const corners = {
  "top-left": "superior izquierda",
  "top-right": "superior derecha",
  "bottom-left": "inferior izquierda",
  "bottom-right": "inferior derecha",
};

function anyOther({ clue, obstacles }: english.OnlyOption): string {
  const outcomes = obstacles.map((obstacle) => obstacleWords[obstacle]);
  return `Cualquier otro rectángulo de ${cells(clue[2])} ${list(outcomes, "disjunction")}.`;
}

export const t: typeof english.t = {
  "forced-one": ({ clue }) =>
    `El ${name(clue)} solo necesita una casilla, así que es un rectángulo por sí solo.`,
  "only-rectangle": (only) =>
    only.clue[2] < 0
      ? `El ${name(only.clue)} no tiene casillas libres al lado, así que es un rectángulo por sí solo.`
      : `El ${name(only.clue)} solo cabe en ${place(only.rect)}. ${anyOther(only)}`,
  "edge-squeeze": (only) =>
    `El borde ${edges[only.edge]} obliga al ${name(only.clue)} a ocupar ${place(only.rect)}. ${anyOther(only)}`,
  "corner-squeeze": (only) =>
    `La esquina ${corners[only.corner]} obliga al ${name(only.clue)} a ocupar ${place(only.rect)}. ${anyOther(only)}`,

  "only-reach": ({ clue, cell }) =>
    `Solo el ${name(clue)} puede llegar a ${place(cell)}, así que tiene que cubrir esa casilla.`,
  "reserved-cells": ({ clue, rect }) =>
    `Se dibuje como se dibuje, el ${name(clue)} cubre ${place(rect)}, así que ningún otro número puede entrar ahí.`,
  contradiction: ({ clue, rect, cell, stuck }) =>
    stuck
      ? `El ${name(clue)} no puede ocupar ${place(rect)}, porque el ${name(stuck)} no cabría de ninguna forma.`
      : `El ${name(clue)} no puede ocupar ${place(rect)}, porque ningún número llegaría a ${place(cell)}.`,
  "last-option": ({ clue, rect }) => `Así, al ${name(clue)} le queda una sola opción: ${place(rect)}.`,

  suppose: ({ clue, rect }) => `Supón que el ${name(clue)} ocupa ${place(rect)}.`,
  "then-only-rectangle": ({ clue, rect }) =>
    `Entonces el ${name(clue)} solo cabe de una forma: en ${place(rect)}.`,
  "then-only-reach": ({ clue, rect, cell }) =>
    `Entonces solo el ${name(clue)} puede llegar a ${place(cell)}, y de una sola forma: ocupando ${place(rect)}.`,
  "dead-end": ({ clue, rect, cell, stuck }) =>
    stuck
      ? `Entonces el ${name(stuck)} no cabe de ninguna forma. Por tanto, el ${name(clue)} no puede ocupar ${place(rect)}.`
      : `Entonces ningún número puede llegar a ${place(cell)}. Por tanto, el ${name(clue)} no puede ocupar ${place(rect)}.`,

  reveal: ({ rect }) =>
    `Aquí ningún razonamiento corto decide un rectángulo. La solución tiene uno en ${place(rect)}.`,

  "no-number": ({ rect }) =>
    `El rectángulo de ${place(rect)} no contiene ningún número, y todos necesitan uno.`,
  "many-numbers": ({ rect, count }) =>
    `El rectángulo de ${place(rect)} contiene ${count} números, y solo puede tener uno.`,
  "wrong-area": ({ clue, rect }) =>
    `El rectángulo de ${place(rect)} tiene ${cells(rect[2] * rect[3])}, pero su número pide ${clue[2]}.`,
  overlap: ({ rect, shared }) =>
    `El rectángulo de ${place(rect)} se solapa con otro en ${place(shared)}, y no forma parte de la solución.`,
  "not-in-solution": ({ rect }) =>
    `El rectángulo de ${place(rect)} aún no incumple ninguna regla, pero no forma parte de la solución.`,
};
