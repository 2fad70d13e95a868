import type * as english from "../../../src/replay/sentences";
import { rich } from "../../../src/text/catalogue";
import { date } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  replay: "Repetición",
  challenge: "Desafío",
  loading: "Cargando…",
  unknownKind: "Esta página es más antigua que el servidor. Recárgala para ver este tipo de puzle.",
  nobodyRaced: "No compitió nadie",
  nobodyRacedText: "Todo el mundo se fue antes de que se mostrara el puzle.",
  noSuchGhost: "Fantasma no encontrado",
  noSuchGhostText:
    "Este enlace no corresponde a ninguna partida que resolviera el puzle. Pídelo otra vez o mira la repetición, que muestra el puzle.",
  watchReplay: "Ver la repetición",
  noSuchReplay: "Repetición no encontrada",
  noSuchReplayText:
    "Si la carrera sigue en juego, la repetición llegará al final. Si no, el enlace está incompleto o la repetición caducó.",
  spoiler: "Sin spoilers",
  spoilerText:
    "Es uno de los retos de hoy o el de esta semana. El enlace se abrirá cuando lo termines tú, o cuando acabe su día o su semana, a las 00:00 UTC.",
  playDaily: "Jugar el reto de hoy",
  notLoaded: "La repetición no se cargó",
  tryAgain: "Reintentar",

  nobodySolved: "Nadie lo resolvió",
  notSolved: "Sin resolver",
  draw: "Empate",
  outlasted: (name) => rich`${name} ganó por aguantar más`,
  sprint: {
    won: (name, score) => rich`${name} ganó con ${score}`,
    solvedAlone: (name, score) => rich`${name} resolvió ${score}`,
    nobodyScored: "No se resolvió ningún puzle",
    solvedCount: (score) => plural(score, { one: "1 resuelto", other: `${score} resueltos` }),
    splits: "Tiempo de cada puzle",
    puzzle: (number) => `Puzle ${number}`,
  },
  deadHeat: "Empate exacto",
  won: (name, ghost) => (ghost ? rich`Ganó el fantasma de ${name}` : rich`Ganó ${name}`),
  solvedAlone: (name, ghost) =>
    ghost ? rich`El fantasma de ${name} lo resolvió` : rich`${name} lo resolvió`,
  ghostRace: "Contra un fantasma",
  voided: "Anulada",
  untimed: "Sin reloj",
  imported: "Importado",
  date: (at) => date(at),
  copyLink: "Copiar enlace",
  boards: "Tableros",
  remarks: "Comentarios",
  chooseFinding: "Elige un error o un atasco para ver qué había que encontrar.",
  showAll: "Ver todos",
  enlarge: "Ampliar",
  result: "Resultado",
  chooseRun: "Resultado: elige qué partida analizar",
  bot: "bot",
  ghost: "fantasma",
  solved: "Resuelto",
  forfeited: "No volvió",
  gaveUp: "Se rindió",
  unfinished: (progress) => `Sin terminar, ${progress}`,

  play: "Reproducir",
  pause: "Pausar",
  previousMove: "Jugada anterior",
  nextMove: "Jugada siguiente",
  keys: { Space: "Espacio", ArrowLeft: "Izquierda", ArrowRight: "Derecha" },
  withKey: (label, key) => `${label} (${key})`,
  speed: "Velocidad",
  raceTime: "Tiempo de carrera",
  moveOf: (move, moves) => `Jugada ${move} de ${moves}`,
  position: "Momento de la carrera",
  positionValue: (time, length, move) => `${time} de ${length}. ${move}`,

  graph: (runs) =>
    `Progreso a lo largo del tiempo. ${runs.map(([name, result]) => `${name}: ${result}`).join("; ")}.`,
  graphMark: (name, finding) => `${name}: ${finding}`,
  legend: "Leyenda del gráfico",
  inTrial: "Ensayo",
  firstMistake: "Primer error",
  stall: "Atasco",
  hintTaken: "Pista usada",

  review: "Análisis",
  runOf: (name) => rich`Partida de ${name}`,
  moves: (n) => plural(n, { one: "1 jugada", other: `${n} jugadas` }),
  noMistake: "sin errores",
  noStall: "sin atascos",
  instant: "menos de 0,1 s",
  findingTitle: (title) => `${title}.`,
  stalledFor: (length) => `Atasco de ${length}`,
  stallDetail: (time, movesMade) =>
    movesMade === 0
      ? `Desde el ${time}, antes de la primera jugada.`
      : `Desde el ${time}, tras la jugada ${movesMade}.`,
  mistakeCost: (length) => `El primer error costó ${length}`,
  mistakeMended: (move, time, mendedAt) =>
    `Jugada ${move}, en el ${time}. El tablero volvió a estar bien en el ${mendedAt}.`,
  mistakeNeverMended: (move, time) => `Jugada ${move}, en el ${time}. El tablero no volvió a estar bien.`,
  mistakeOnBoard: "Había un error en el tablero.",
  noSimpleStep: "No quedaba ningún paso sencillo.",
  nextStep: (title) => `Siguiente paso: «${title}».`,
  noDeduction: "No se calculó ninguna deducción para este tablero.",

  raceGhost: "Retar a este fantasma",
  copyChallenge: "Copiar el desafío",
  challengeHelp: "Un enlace de desafío muestra el tiempo que hay que batir, pero no el puzle.",
  canYouBeat: (name) => rich`¿Puedes superar a ${name}?`,
  challengeTerms:
    "Juegas el mismo puzle, y su fantasma repite cada jugada al ritmo original. La carrera no puntúa.",
  withHints: (hints) => `Con ${hints}`,
  penaltyIncluded: (time) => `El fantasma completa su tablero en ${time}, y después se suma su penalización.`,
  learnFirst: (puzzle) => `Aprender antes ${puzzle}`,
};
