import type * as english from "../../../src/daily/sentences";
import { rich } from "../../../src/text/catalogue";
import { capital } from "../../../src/text/format";
import { date } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";

const inUtc = (day: Date, style: Intl.DateTimeFormatOptions) => date(day, { ...style, timeZone: "UTC" });

export const t: typeof english.t = {
  daily: "Reto diario",
  noSuchDaily: "Reto no encontrado",
  todaysPuzzles: "Los retos de hoy",
  sameForEveryone: "Iguales para todo el mundo",
  terms:
    "Tienes un intento oficial en cada uno. El reloj arranca al mostrarse el puzle y sigue aunque cierres la pestaña. Las pistas suman tiempo. El día cambia a las 00:00 UTC. Los retos anteriores están en el archivo, junto a cada clasificación.",
  startHere: "Empieza aquí",
  solversToday: "Resueltos hoy",
  yourStreak: "Tu racha",
  bestStreak: "Mejor racha",
  rules: "Reglas",
  play: "Jugar",
  resume: "Continuar",
  rankedUnderWay: (number) => `Tu reloj corre en el reto #${number}. Aún cuenta para ese día.`,
  unrankedUnderWay: (number) => `Tu reloj corre en el reto #${number}, no oficial.`,
  yourResult: "Tu resultado",
  newPuzzlesIn: (time) => rich`Nuevos retos en ${time}`,
  timeToNext: "Tiempo hasta los próximos retos",
  daysLeft: (days) => plural(days, { one: "1 día", other: `${days} días` }),
  thisWeeksPuzzle: "El reto de la semana",

  statuses: {
    ready: "Aún sin jugar",
    solving: "Tu reloj corre",
    gave_up: "Te rendiste",
    unfinished: "Tiempo agotado",
  },
  solvedIn: (time) => `Resuelto en ${time}`,
  solvedTooFast: (time) => `Resuelto en ${time}, demasiado rápido para clasificar`,
  solvedVoided: (time) => `Resuelto en ${time}, pero anulado`,

  teaser: "Retos diarios",
  teaserLoading: "Uno al día, igual para todo el mundo.",
  teaserAllPlayed: "Todos jugados. Mañana, más.",
  teaserRunning: (puzzle) => `${puzzle}. Tu reloj corre.`,
  teaserStreak: (puzzle, days) =>
    `${puzzle}. Mantén tu racha de ${days} ${plural(days, { one: "día", other: "días" })}.`,

  number: (number) => `#${number}`,
  numbered: (number) => `Reto diario #${number}`,
  numberedUnranked: (number) => `Reto diario #${number}, no oficial`,
  costOfGivingUp:
    "Es tu único intento de hoy. No tendrás tiempo en la clasificación, y el día no contará para tu racha.",
  streakLength: (n) => plural(n, { one: "1 día", other: `${n} días` }),
  oneAttempt: "Tienes un solo intento. Una vez empezado, cerrar la pestaña no detiene el reloj.",
  manyAttempts: "El día de este reto ya pasó: juégalo cuantas veces quieras.",
  hintsCost: (cost) => `Cada pista suma ${cost}.`,
  hintRules: { off: "No hay pistas.", free: "Las pistas son gratis." },
  howToPlay: "Cómo se juega",
  start: "Empezar",
  waitingForPlayer: "Esperando a que empiece quien lo juega.",
  playTodays: "Ir al reto de hoy",
  notNow: "Ahora no",

  result: "Resultado del reto",
  tooFast:
    "Este tiempo es más rápido de lo que este servidor acepta de una persona, así que no cuenta para la clasificación ni para tu racha.",
  voided:
    "La administración de este servidor anuló este resultado, así que no cuenta para la clasificación ni para tu racha.",
  ranked: "Oficial",
  unranked: "No oficial",
  unrankedAttempt: "Este intento no es oficial: empezó cuando el día del reto ya había pasado.",
  attemptUsed:
    "Ese era tu único intento oficial. Cuando acabe el día, podrás repetir este reto en el archivo.",
  streak: "Racha",
  textToShare: "Texto para compartir",
  share: "Compartir",
  copyResult: "Copiar resultado",
  sharedHeading: (number, puzzle) => `Gridrace #${number} · ${puzzle}`,
  sharedStreak: (days) => `racha de ${days} ${plural(days, { one: "día", other: "días" })}`,
  shared: {
    hints: (n) => (n === 0 ? "sin pistas" : plural(n, { one: "1 pista", other: `${n} pistas` })),
    unranked: "no oficial",
  },

  days: "Días",
  dayBefore: "Día anterior",
  dayAfter: "Día siguiente",
  yourAttempt: "Tu intento",
  yourTime: "Tu tiempo",
  rankOf: (total) => `Puesto entre ${total}`,
  joint: (place) => `${place} (empate)`,
  beaten: "Superas al",
  solvers: "Resuelto por",
  onlyYou: "Solo tú",
  playUnranked: "Jugar sin clasificar",
  dayOver: "Este día ya pasó, así que un nuevo intento no cuenta para la clasificación ni la racha.",
  leaderboard: "Clasificación",
  whoseTimes: "Tiempos de quién",
  everyone: "General",
  yourGroups: "Tus grupos",
  groupsPage: "Ir a la página del grupo",
  placeOf: (place, solvers) => `${place} de ${solvers}`,
  time: "Tiempo",
  noTimesToday: "Hoy aún no hay tiempos oficiales.",
  noTimesThatDay: "Ese día no hubo tiempos oficiales.",
  times: "Tiempos",
  solversByTime: "Participantes por tiempo",
  you: "tú",
  under: (time) => `Menos de ${time}`,
  between: (from, to) => `De ${from} a ${to}`,
  orMore: (time) => `${time} o más`,

  archive: "Archivo",
  archiveHelp:
    "Elige un día para ver sus tiempos o jugarlo sin clasificar. Los que resolviste llevan una marca, y van rellenos si el intento fue oficial.",
  monthBefore: "Mes anterior",
  monthAfter: "Mes siguiente",
  weekRange: (first, last) => `Semanas ${first} a ${last}`,
  weekdayLetters: ["L", "M", "M", "J", "V", "S", "D"],
  dayName: (day) => capital(inUtc(day, { dateStyle: "full" })),
  monthName: (day) => capital(inUtc(day, { month: "long", year: "numeric" })),
  solvedDay: {
    ranked: (day) => `${day}, resuelto en intento oficial`,
    unranked: (day) => `${day}, resuelto en intento no oficial`,
  },
};

export const weekly: typeof english.weekly = {
  solversToday: "Resueltos",
  rankedUnderWay: (number) => `Tu reloj corre en el reto #${number}. Aún cuenta para esa semana.`,
  newPuzzlesIn: (time) => rich`Nuevo reto semanal en ${time}`,
  timeToNext: "Tiempo hasta el próximo reto semanal",
  numbered: (number) => `Reto semanal #${number}`,
  numberedUnranked: (number) => `Reto semanal #${number}, no oficial`,
  costOfGivingUp:
    "Es tu único intento de esta semana. No tendrás tiempo en la clasificación, y la semana no contará para tu racha.",
  streakLength: (n) => plural(n, { one: "1 semana", other: `${n} semanas` }),
  manyAttempts: "La semana de este reto ya pasó: juégalo cuantas veces quieras.",
  playTodays: "Ir al reto de esta semana",
  unrankedAttempt: "Este intento no es oficial: empezó cuando la semana del reto ya había pasado.",
  attemptUsed:
    "Ese era tu único intento oficial. Cuando acabe la semana, podrás repetir este reto en el archivo.",
  sharedHeading: (number, puzzle) => `Gridrace semanal #${number} · ${puzzle}`,
  sharedStreak: (weeks) => `racha de ${weeks} ${plural(weeks, { one: "semana", other: "semanas" })}`,
  days: "Semanas",
  dayBefore: "Semana anterior",
  dayAfter: "Semana siguiente",
  dayOver: "Esta semana ya pasó, así que un nuevo intento no cuenta para la clasificación ni la racha.",
  noTimesToday: "Esta semana aún no hay tiempos oficiales.",
  noTimesThatDay: "Esa semana no hubo tiempos oficiales.",
  archiveHelp:
    "Elige una semana para ver sus tiempos o jugarla sin clasificar. Las que resolviste llevan una marca, y van rellenas si el intento fue oficial.",
  monthBefore: "Semanas anteriores",
  monthAfter: "Semanas siguientes",
  dayName: (monday) => `Semana del ${inUtc(monday, { dateStyle: "long" })}`,
};
