import { plural } from "../../../src/text/plural";
import type * as english from "../../../src/training/sentences";

export const t: typeof english.t = {
  drills: "Ejercicios",
  heading: "Practica una técnica",
  introduction:
    "Cada ejercicio es una posición en la que no sirve nada más fácil. Haz una marca y pasa al siguiente.",
  puzzles: "Puzles",
  allTechniques: "Todas las técnicas",
  lesson: "Leer la lección",
  drillOf: (technique) => `Ejercicio: ${technique}`,

  anyTask: "Haz una marca que se deduzca.",
  graded: { proved: "¡Correcto!", unproved: "Aún no.", wrong: "Esa no." },
  firstTry: "Lo encontraste a la primera.",
  found: "Se deduce con esta técnica.",
  withHint: "Ahora inténtalo sin la pista.",
  unproved: "Está en la solución, pero esta técnica no lo demuestra.",
  wrong: "El motivo está bajo el tablero. Prueba otra.",
  why: "Por qué:",
  whyNot: "Por qué no:",
  takeBack: "Deshacer",
  next: "Siguiente",
  skip: "Saltar",
  solved: "Resueltos",
  atFirstTry: "A la primera",

  times: "Récords y promedios",
  noTimes: "Resuelve un puzle sin pistas y aquí verás tu récord y tu promedio.",
  best: "Récord",
  average: "Promedio",
  trend: { faster: (share) => `${share} más rápido`, slower: (share) => `${share} más lento` },
  steady: "Estable",
  noTrend: (solves) => `Resuelve ${solves} más para ver la tendencia`,
  recentTimes: (times) => `Últimos tiempos, del más antiguo al más reciente: ${times}`,
  timesExplained:
    "El promedio es de tus últimos 5 puzles resueltos, y la tendencia lo compara con los 5 anteriores. No cuentan los resueltos con pistas, importados, ya vistos, demasiado rápidos o anulados. Solo tú ves tus promedios.",
  showAll: (count) => `Ver todo (${count})`,
  showFewer: "Ver menos",

  costs: "Dónde pierdes tiempo",
  noCosts: "Aún no hay atascos de los que aprender. Aparecerán tras unas cuantas carreras.",
  stalls: (count) => plural(count, { one: "1 atasco", other: `${count} atascos` }),
  costsExplained: (races) => {
    const source = plural(races, {
      one: "tu última carrera",
      other: `cada una de tus últimas ${races} carreras`,
    });
    return `Las tres pausas más largas de ${source}, según el paso que había que encontrar. Elige uno para practicarlo.`;
  },
  stillReviewing: "Analizando más carreras tuyas…",
  allDrills: "Todos los ejercicios",

  firstOfItsSort: "Tu primer tiempo en este tamaño y nivel",
  newBest: (gap) => `Nuevo récord personal, por ${gap}`,
  equalsBest: "Igualas tu récord personal",
  fasterThanAverage: (gap) => `${gap} menos que tu promedio reciente`,
  slowerThanAverage: (gap) => `${gap} más que tu promedio reciente`,
  equalsAverage: "Igualas tu promedio reciente",
};
