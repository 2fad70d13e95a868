import type * as english from "../../../../src/kinds/shikaku/sentences";
import { list } from "../../../../src/text/intl";
import { plural } from "../../../../src/text/plural";

const sideNames = { above: "arriba", below: "abajo", left: "a la izquierda", right: "a la derecha" };

export const t: typeof english.t = {
  title: "Shikaku",
  subtitle: "Áreas",
  goal: "Divide todo el tablero en rectángulos, sin huecos ni solapes.",
  howTo: {
    touch: "Arrastra para dibujar un rectángulo. Repítelo para borrarlo.",
    mouse: "Arrastra para dibujar un rectángulo. Para borrarlo, repítelo o haz clic derecho.",
  },
  keyHelp: "Flechas: mover. Mayús+flechas: seleccionar. Espacio: dibujar. Supr: borrar.",
  ruleName: "Un solo número",
  rule: "Cada rectángulo lleva uno, que dice cuántas casillas tiene.",
  draw: "Trazar",
  erase: "Borrar",
  edges: "Lados",
  edgesHelp: {
    touch: "Toca un lado para marcarlo, o arrastra por las líneas. Repite para borrar.",
    mouse:
      "Haz clic en un lado para marcarlo, o arrastra por las líneas. Para borrar, repite o haz clic derecho.",
    keys: "I, J, K y L marcan el lado superior, izquierdo, inferior y derecho. Espacio marca el contorno.",
  },

  cell: (clue, cover) => {
    const place = cover
      ? `en un rectángulo de ${cover[2]} por ${cover[3]} desde la fila ${cover[0] + 1}, columna ${cover[1] + 1}`
      : "sin cubrir";
    if (clue === undefined) return place;
    return clue < 0 ? `cualquier número, ${place}` : `número ${clue}, ${place}`;
  },
  cellWithEdgeMarks: (cell, sides) => `${cell}, lado marcado ${list(sides.map((side) => sideNames[side]))}`,

  overlap: "Este rectángulo se solapa con otro.",
  noNumber: "Este rectángulo no contiene ningún número.",
  manyNumbers: (numbers) => `Este rectángulo contiene ${numbers} números, y solo puede tener uno.`,
  wrongArea: (cells, clue) =>
    `Este rectángulo tiene ${cells} ${plural(cells, { one: "casilla", other: "casillas" })}, pero su número es ${clue}.`,
  uncovered: "Falta cubrir esta casilla.",
  uncoveredWithOthers: (others) => `Falta cubrir esta casilla y ${others} más.`,
};
