import type * as english from "../../../src/sprint/sentences";
import { rich } from "../../../src/text/catalogue";
import { date } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  solved: "resueltos",
  puzzlesSolved: (n) => plural(n, { one: "puzle resuelto", other: "puzles resueltos" }),

  sprintOver: "Fin del sprint",
  watchingLive: "Mirando en vivo",
  youStopped: "Lo dejaste",
  solvedThemAll: "¡Los resolviste todos!",
  youWin: "¡Ganaste!",
  youTied: "¡Empatas en el primer puesto!",
  youCame: (place) => `Quedas en el puesto ${place}`,
  wins: (name) => rich`Gana ${name}`,
  nobodyScored: "Nadie resolvió ningún puzle",
  draw: "Empate",
  lastAt: (time) => `El último, en el ${time}`,
  tieBreak: "Con el mismo resultado, va delante quien lo alcanzó antes.",

  newBest: "¡Nuevo récord!",
  yourBest: (score) => `Tu récord es ${score}.`,
  tooFast:
    "Es más rápido de lo que este servidor cree posible para una persona, así que no cuenta como récord.",

  bestSprints: "Mejores sprints",
  solvedCount: (score) => plural(score, { one: "1 resuelto", other: `${score} resueltos` }),
  date: (at) => date(at),
};
