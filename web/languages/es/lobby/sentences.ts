import type * as english from "../../../src/lobby/sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  raceGhost: "Compite con el fantasma",
  inviteRacers: "Invita a participar",
  inviteRivals: "Invita a tus rivales",
  startsSoon: "La carrera empieza pronto",
  firstRaceGhost: (name) =>
    rich`La primera carrera es contra un fantasma: la partida de ${name} en este mismo puzle, jugada a jugada. No puntúa.`,
  firstRaceImported:
    "La primera carrera usa un puzle importado de solución única. Las revanchas usan puzles nuevos.",
  howToPlay: "Cómo se juega",
  start: "Empezar",

  roomCode: (spelledOut) => `Código de sala ${spelledOut}`,
  inviteLink: "Enlace de invitación",
  watchLink: "Enlace para mirar",
  share: "Compartir",
  shareTitle: "Gridrace",
  shareText: "Te reto a un puzle de lógica.",
  showQrCode: "Ver código QR",
  scanToJoin: "Escanea para unirte",
  qrCodeFailed: "El código QR no se cargó. Recarga la página o copia el enlace.",

  players: "Participantes",
  host: "Dirige",
  hostNotRacing: "Dirige, no compite",
  nobodyYet: "Aquí aparecerá quien se una.",
  standIn: "Dirige por ahora",
  standingInFor: (owner) => rich`Diriges la sala hasta que vuelva ${owner}.`,
  standingIn: "Diriges la sala hasta que vuelva su titular.",
  makeHost: "Ceder la sala",
  makeHostNamed: (name) => `Ceder la sala a ${name}`,
  makeHostQuestion: "¿Ceder la sala?",
  makeHostWarning: (name) => rich`${name} dará la salida y elegirá los ajustes en tu lugar.`,
  stayHost: "No ceder",
  remove: "Expulsar",
  removeNamed: (name) => `Expulsar a ${name}`,
  removeQuestion: "¿Expulsar a esta persona?",
  removeWarning: (name) => rich`${name} podrá mirar esta sala, pero no volver a ocupar una plaza.`,
  keep: "Cancelar",
  addBot: "Añadir un bot",
  bots: [
    { name: "Tortuga", pace: "Suave" },
    { name: "Tejón", pace: "Firme" },
    { name: "Zorro", pace: "Veloz" },
    { name: "Halcón", pace: "Feroz" },
  ],

  names: (names, more) => {
    const list = names.map((name, i) => (i > 0 ? rich`, ${name}` : name));
    return more > 0 ? rich`${list} y ${more} más` : list;
  },
  areAway: (names, n) =>
    plural(n, { one: rich`${names} está ausente.`, other: rich`${names} están ausentes.` }),
  startWithoutQuestion: "¿Empezar aunque falte gente?",
  startWithoutWarning: (names, n) =>
    plural(n, {
      one: rich`${names} está ausente, y la carrera no espera.`,
      other: rich`${names} están ausentes, y la carrera no espera.`,
    }),
  startAnyway: "Empezar igual",
  wait: "Esperar",
  resetScoreQuestion: "¿Reiniciar el marcador?",
  resetScoreWarning: "Al cambiar la serie, todas las victorias vuelven a 0.",
  resetScore: "Reiniciar",
  keepScore: "Mantenerlo",
  newSprint: "Otro sprint",
  sprintRules:
    "Resuelve todos los que puedas en tres minutos. Los puzles son los mismos para todos, y cada vez más difíciles.",
  newPuzzle: "Otro puzle",
  upForRematch: (names) => rich`Con ganas de revancha: ${names}`,
  joiningNext: (names) => rich`Para la próxima carrera: ${names}`,
  newSeries: "Nueva serie",
  rematch: "Revancha",
  askForRematch: "Pedir revancha",
  rematchRequested: "Revancha pedida",
  next: (puzzle) => `Siguiente: ${puzzle}`,
  changeSettings: "Cambiar ajustes",
  invite: "Invitar",

  commentaryLink: "Enlace de comentarista",
  commentaryOn: "activo",
  commentaryOff: "no",
  commentaryHelp: "Quien tenga este enlace ve los tableros en vivo, aunque estén ocultos o en diferido.",
  makeCommentary: "Crear el enlace",
  revokeCommentary: "Revocar el enlace",
  openCommentary: "Abrir vista de comentarista",
  commentated: "Quien comenta puede ver los tableros en vivo.",
  endRace: "Terminar la carrera",
  endRaceQuestion: "¿Terminar ya la carrera?",
  endRaceWarning: (n) =>
    plural(n, {
      one: "Una persona sigue resolviendo y se quedará sin terminar.",
      other: `${n} personas siguen resolviendo y se quedarán sin terminar.`,
    }),
  endNow: "Terminar ya",
  letThemRace: "Dejar que siga",
};
