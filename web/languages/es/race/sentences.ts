import type * as english from "../../../src/race/sentences";
import { rich } from "../../../src/text/catalogue";

const tooFast =
  "es más rápido de lo que este servidor cree posible para una persona, así que no entra en las clasificaciones";

export const t: typeof english.t = {
  room: (code) => `Sala ${code}`,
  countdown: "Cuenta regresiva",
  go: "¡Ya!",
  ofLimit: (limit) => `de ${limit}`,
  zen: "Zen",
  zenWithKey: "Zen (Z)",
  leaveZen: "Salir de zen",
  untimed: "Sin reloj",
  players: "Participantes",

  giveUp: "Rendirse",
  giveUpQuestion: "¿Te rindes?",
  giveUpRated: "Esta carrera es puntuable: rendirse cuenta como derrota y bajará tu puntuación.",
  giveUpUnearned:
    "Tu rival está fuera, así que ganas. Pero la victoria solo da puntos si resuelves el puzle.",
  keepSolving: "Seguir jugando",
  leaveQuestion: "¿Salir de esta carrera puntuable?",
  leaveWarning: "Salir cuenta como derrota y bajará tu puntuación.",
  leave: "Salir",
  stay: "Quedarme",

  rated: {
    offline: (time) => rich`Sin conexión. Si no vuelves en ${time}, pierdes.`,
    offlineSpoken: (grace) => `No tienes conexión. Tras ${grace} sin ella, pierdes esta carrera puntuable.`,
    offlineTooLong: "Sigues sin conexión. Quizá hayas perdido.",
    rivalAway: (time) => rich`Tu rival está ausente y pierde en ${time}.`,
    rivalForfeited: "Tu rival no volvió. Resuélvelo para puntuar.",
    rivalStopped: "Tu rival está fuera. Resuélvelo para puntuar.",
    lost: "Ganó tu rival. Puedes seguir.",
    lostPoints: (change) => rich`Perdiste (${change}). Puedes seguir.`,
  },

  boards: {
    delayed: (delay) => `Los tableros llevan ${delay} de retraso. El reloj y el progreso van en vivo.`,
    commentator: "Vista de comentarista: estos tableros van en vivo. Que no los vea quien compite.",
  },
  thePuzzle: "El puzle",
  watchingLive: "Mirando en vivo",
  youGaveUp: "Te rendiste",
  wins: (name) => rich`Gana ${name}`,
  youForfeited: "Te ausentaste demasiado",
  draw: "Empate",
  sharedFirst: "El primer puesto es compartido.",
  nobodyWon: "Nadie lo resolvió y nadie gana.",
  allUnsolved: "Nadie lo resolvió.",
  solvedAlone: (name) => rich`${name} lo resolvió`,
  nobodySolved: "Nadie lo resolvió",
  notSolved: "Sin resolver",
  youOutlasted: "Ganas por aguantar más.",
  outlasted: (name) => rich`${name} gana por aguantar más.`,
  youSolved: "¡Resuelto!",
  youWin: "¡Ganaste!",
  youTied: "¡Empate!",
  youCame: (place) => `Quedas en el puesto ${place}`,
  placeSoFar: (place) => `Puesto ${place} por ahora`,
  aheadOf: (gap, name) => rich`${gap} por delante de ${name}`,
  behind: (gap, name) => rich`${gap} por detrás de ${name}`,
  withHints: (hints) => `Con ${hints}`,
  timeLeft: "restante",
  youWereTooFast: (unratesRace) =>
    unratesRace ? `Tu tiempo ${tooFast} y esta carrera no puntúa.` : `Tu tiempo ${tooFast}.`,
  wasTooFast: (name, unratesRace) =>
    unratesRace
      ? rich`El tiempo de ${name} ${tooFast} y esta carrera no puntúa.`
      : rich`El tiempo de ${name} ${tooFast}.`,
  newRating: (rating, change) => rich`Tu puntuación pasa a ${rating} ${change}`,
  sameRating: (rating) => rich`Tu puntuación sigue en ${rating}`,
  youWereAway: (grace) => `Estuviste ${grace} sin conexión, y así se pierde una carrera puntuable.`,
  wasAway: (name, grace) => rich`${name} perdió tras ${grace} de ausencia.`,
  noPoints: {
    unsolved: "Una victoria solo da puntos si resuelves el puzle.",
    unsolvedDraw: "Un empate solo cambia tu puntuación si resuelves el puzle.",
    rivalGone: "Esta victoria no da puntos porque el perfil de tu rival está eliminado o vetado.",
    farAheadOrRivalGone:
      "Esta victoria no da puntos: tu rival tiene una puntuación muy inferior, o su perfil está eliminado o vetado.",
  },

  results: "Resultados",
  review: "Analizar la carrera",
  openPuzzle: "Abrir en puzz.link",
  copyPuzzleLink: "Copiar enlace del puzle",
  score: "Marcador",
  sprintsWon: "Sprints ganados",
  bestOf: (races) => `Al mejor de ${races}`,
  champion: (name, races) => rich`${name} gana la serie al mejor de ${races}`,

  raceNews: "Novedades de la carrera",
  news: {
    getReady: "Prepárate.",
    begun: "¡Ya! Empezó la carrera.",
    quarterDone: (name) => `${name} lleva un cuarto.`,
    halfDone: (name) => `${name} va por la mitad.`,
    threeQuartersDone: (name) => `${name} lleva tres cuartos.`,
    youStopped: "Dejaste la carrera.",
    stopped: (name) => `${name} dejó la carrera.`,
    youForfeited: "Perdiste por ausentarte demasiado.",
    forfeited: (name) => `${name} perdió por ausentarse demasiado.`,
    removed: (name) => `Expulsaron a ${name}.`,
    forfeitsIn: (name, time) => `${name} está ausente y pierde en ${time}.`,
    back: (name) => `${name} está de vuelta.`,
    solveForPoints: "Resuelve el puzle para ganar los puntos.",
    lost: "Perdiste esta carrera, pero puedes seguir jugando.",
    youSolved: (time) => `Lo resolviste en ${time}.`,
    solved: (name, time) => `${name} lo resolvió en ${time}.`,
    draw: "Fin de la carrera. Hay empate.",
    youFinished: (place, time) => `Terminaste en el puesto ${place}, con ${time}.`,
    finished: (name, place, time) => `${name} terminó en el puesto ${place}, con ${time}.`,
    over: "Fin de la carrera.",
    wonBy: (name) => `Fin de la carrera. El primer puesto es para ${name}.`,
  },
};
