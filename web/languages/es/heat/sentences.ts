import type * as english from "../../../src/heat/sentences";
import { rich } from "../../../src/text/catalogue";
import { ordinal } from "../../../src/text/format";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  round: (number) => `Ronda ${number}`,
  heatOf: (heat, heats) => `Tanda ${heat} de ${heats}`,
  startsSoon: "La ronda empieza en un momento.",

  rivals: "Tu puesto en la ronda",
  rankOf: (rank, racers) => `${ordinal(rank)} de ${racers}`,
  acrossHeats: (rank) => rich`${rank} entre todas las tandas`,
  rankSoFar: (rank, racers) => `Puesto ${rank} de ${racers} por ahora`,
  youCame: (place, racers) => `Quedas en el puesto ${place} de ${racers}`,
  heatOver: "Fin de la ronda",
  byTieBreak: "Decidido por desempate",
  voidHeadline: "Ronda anulada",
  solved: "¡Resuelto!",

  waitsForAll: "La ronda termina cuando acaba todo el mundo, se agota el tiempo o lo decide la organización.",
  waitsUntimed: "La ronda termina cuando acaba todo el mundo o lo decide la organización.",
  solvedOf: (solved, racers) => `Resuelto por ${solved} de ${racers}.`,
  thisHeatOnly: "Estos son los puestos de esta tanda. Los puntos dependen del puesto entre todas las tandas.",
  points: (n) => `Sumas ${n} ${plural(n, { one: "punto", other: "puntos" })}.`,
  overall: (rank, entrants) => `Vas en el puesto ${rank} de ${entrants} del evento.`,
  voided: "La organización anuló esta ronda, así que no cuenta.",
  fate: {
    through: "Pasas a la siguiente eliminatoria.",
    out: "Quedas fuera de la fase final.",
    champion: "¡Ganaste el evento!",
    runnerUp: "Quedas en segundo lugar.",
  },
  toStandings: "Ver la clasificación",
  returningIn: (seconds) => `Vuelves a la clasificación en ${seconds} s.`,
  stayHere: "Quedarme aquí",

  otherHeat: "Sin spoilers",
  otherHeatText: "Esta tanda tiene el puzle que aún estás resolviendo. Podrás verla cuando acabes.",
  findOwnRace: "Ir a tu carrera",

  event: "Evento",
  backToEvent: "Volver a la clasificación del evento",
  yourEvent: "Tu evento",
  roundHasBegun: (event) => rich`Ya empezó tu ronda en ${event}.`,
  takeSeat: "Ir a tu plaza",
  dismiss: "Cerrar",
};
