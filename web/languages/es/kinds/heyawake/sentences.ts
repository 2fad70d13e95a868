import type * as english from "../../../../src/kinds/heyawake/sentences";
import { list } from "../../../../src/text/intl";
import { plural } from "../../../../src/text/plural";

const sideNames = { above: "arriba", below: "abajo", left: "a la izquierda", right: "a la derecha" };
const directions = { across: "horizontal", down: "vertical" };

export const t: typeof english.t = {
  title: "Heyawake",
  goal: "Sombrea en cada región tantas casillas como indica su número. Las negras nunca comparten lado, y las blancas quedan todas conectadas.",
  howTo: {
    touch: "Toca para sombrear. Usa Punto para anotar una blanca.",
    mouse: "Clic para sombrear. Clic derecho para anotar una blanca con un punto.",
  },
  keyHelp: "Flechas: mover. Espacio: sombrear. D: punto. Supr: borrar. Mayús+flechas: seleccionar.",
  shade: "Negra",
  dot: "Punto",
  threeWhites: "Tres blancas",
  threeWhitesRule: "Tres o más blancas en línea deben estar en una misma región.",
  nikoli: "Nikoli",
  nikoliRule: "Una línea de blancas puede cruzar una frontera, nunca dos.",

  cell: (room, roomCells, clue, borders) => {
    const place = [
      `región ${room} de ${roomCells} ${plural(roomCells, { one: "casilla", other: "casillas" })}`,
      clue === undefined ? "sin número" : `número ${clue}`,
      borders.length > 0 ? `frontera ${list(borders.map((side) => sideNames[side]))}` : "sin frontera",
    ].join(", ");
    return { white: `blanca, ${place}`, black: `negra, ${place}`, dot: `punto, ${place}` };
  },

  touching: (blacks) => `Estas ${blacks} casillas negras se tocan por un lado.`,
  cutOff: (whites) =>
    plural(whites, {
      one: "Esta casilla blanca está aislada del resto.",
      other: `Estas ${whites} casillas blancas están aisladas del resto.`,
    }),
  run: (whites, direction, borders) =>
    `Estas ${whites} blancas en ${directions[direction]} cruzan ${borders} ${plural(borders, { one: "frontera", other: "fronteras" })}, así que alguna debe ser negra.`,
  wrongCount: (blacks, clue) =>
    `Esta región tiene ${blacks} ${plural(blacks, { one: "casilla negra", other: "casillas negras" })}, pero su número es ${clue}.`,
};
