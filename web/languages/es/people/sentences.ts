import type * as english from "../../../src/people/sentences";
import { rich } from "../../../src/text/catalogue";
import { ordinal } from "../../../src/text/format";
import { date } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";

const notMerged =
  "Los dos perfiles no se fusionan, y el actual solo se podrá recuperar si tiene una llave de acceso, un código u otro dispositivo.";

export const t: typeof english.t = {
  profile: "Perfil",
  yourGroups: "Tus grupos",
  ownProfile: "Tu perfil. Aquí solo tú ves tus carreras privadas.",
  otherProfile: "Perfil público",
  noSuchPlayer: "Perfil no encontrado",
  noSuchPlayerText: "Puede que el enlace esté mal escrito o que esa persona haya eliminado sus datos.",

  streaks: "Rachas",
  noStreaks: "Aún no hay retos resueltos.",
  dailiesSolved: (n) => plural(n, { one: "1 resuelto", other: `${n} resueltos` }),
  bestStreak: (days) => `récord: ${days}`,
  bestTimes: "Mejores tiempos",
  noBestTimes: "Aún no hay. Solo cuentan los puzles nuevos resueltos sin pistas.",
  pastRaces: "Historial",
  noRaces: "Aún no hay carreras.",
  openRace: "Abre una carrera para ver su repetición y su análisis.",
  showAll: (races) => `Ver las ${races}`,
  showFewer: "Ver menos",
  importedPuzzle: (puzzle) => `${puzzle} importado`,
  gaveUp: "Abandono",
  unfinished: "Sin terminar",
  stillPlaying: "En juego",
  forfeited: "Ausencia",
  draw: "Empate",
  outlasted: "Victoria sin resolver",
  voided: "Anulada",
  placeOf: (place, racers) => `${ordinal(place)} de ${racers}`,
  date: (at) => date(at),

  noRating: (link) =>
    rich`Aún sin ${link("puntuación")}. Llega con la primera partida rápida contra una persona.`,
  ratingOf: (puzzle) => `Puntuación en ${puzzle}`,
  rating: "Puntuación",
  provisionalRating: "Puntuación provisional",
  matches: "Partidas",
  chartTick: (at, style) => date(at, style),
  chart: (first, last, lowest, highest) =>
    `Evolución de la puntuación: de ${first.rating} el ${date(first.at)} a ${last.rating} el ${date(last.at)}. Mínima ${lowest}, máxima ${highest}.`,

  ratings: "Ranking",
  ratingsOf: (puzzle) => `Ranking de ${puzzle}`,
  ratingsText: "Los puntos se ganan y se pierden en partidas rápidas entre personas.",
  puzzles: "Puzles",
  yourPlace: "Tu puesto",
  yourRating: "Tu puntuación",
  rankOf: (total) => `Puesto entre ${total}`,
  youAreUnrated: "Aún no tienes puntuación en este puzle. Basta una partida.",
  findRival: "Buscar rival",
  ratingMethod: (link) =>
    rich`Todo el mundo empieza con 1500, y la puntuación varía según el método Glicko-2. Las carreras contra bots o en salas privadas no puntúan. Tu evolución está en ${link("tu perfil")}.`,
  provisional: "provisional",
  yourProvisionalRating: "Tu puntuación, provisional",
  provisionalHelp:
    "Una puntuación provisional se basa en muy pocas partidas recientes, y va detrás de todas las demás.",
  nobodyRated: "Aún nadie tiene puntuación.",

  identity: "Tu identidad",
  changesAreFor: (name) => rich`Estos cambios se aplican a ${name}.`,
  downloadData: "Descargar mis datos",
  copyProfileLink: "Copiar enlace del perfil",
  deleteData: "Eliminar mis datos",
  deleteQuestion: "¿Eliminar tus datos para siempre?",
  whoIsDeleted: (name) => rich`Se eliminará el perfil de ${name}.`,
  confirmDelete: "Eliminar",
  cancelDelete: "Conservarlos",
  whatGoes: (bold) =>
    rich`${bold("Se borran:")} tu nombre, puntuaciones, rachas, mejores tiempos, historial, puestos en las clasificaciones, llaves de acceso y código de recuperación, en todos los dispositivos, y las jugadas guardadas en este navegador.`,
  whatStays: (bold) =>
    rich`${bold("Se conservan:")} tus jugadas en las repeticiones, como «Perfil eliminado», y los ajustes de este navegador. Las salas en las que jugaste muestran tu nombre hasta que caducan, un día después de su último uso.`,
  deleted: "Tus datos se eliminaron",
  deletedText: "Si vuelves a jugar, empezarás con un perfil nuevo.",

  useElsewhere: "Usar en otro dispositivo",
  oneTimeLink: "Enlace de un solo uso",
  transferHelp: (timeLeft) =>
    rich`Abre este enlace allí. Sirve una sola vez y caduca en ${timeLeft}. No lo compartas: quien lo abra podrá jugar en tu nombre y eliminar tus datos.`,
  transferExpired: "Este enlace caducó. Cierra esta ventana y crea otro.",

  useThisDevice: "Usar este dispositivo",
  claimQuestion: "¿Cambiar al perfil de tu otro dispositivo?",
  claimText:
    "Este navegador adoptará el nombre, las puntuaciones y las rachas de ese perfil. Sigue solo si el enlace lo creaste tú.",
  replacesGuest: `Sustituye al perfil que juega aquí ahora. ${notMerged}`,
  replacesPlayer: (name, races) => {
    if (races === 0) return rich`Sustituye a ${name}, que juega aquí ahora y no tiene carreras que perder.`;
    return rich`Sustituye a ${name}, que juega aquí ahora y tiene ${races} ${plural(races, { one: "carrera", other: "carreras" })} en su historial. ${notMerged}`;
  },
  replacesAnother:
    "No se cambió nada, porque este navegador usa ahora otro perfil. Comprueba a cuál sustituye.",
  cancel: "Cancelar",
  switchPlayer: "Cambiar de perfil",
  linkIncomplete: "Este enlace está incompleto",
  linkIncompleteText: "Falta su última parte, la que sigue al signo #.",
  linkSpent: "Este enlace ya se usó o caducó",
  linkSpentText: "Un enlace sirve una sola vez, y solo unos minutos. En este navegador no cambió nada.",
  makeNewLink: (problem) => `${problem} Crea otro enlace desde tu perfil, en el otro dispositivo.`,
  seeWhoPlays: "Ver quién juega aquí",
};
