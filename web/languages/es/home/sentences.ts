import type * as english from "../../../src/home/sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  heading: (emphasis) => rich`Un puzle. ${emphasis("¿Quién lo resuelve antes?")}`,
  pitch: "Compite con tu gente o con cualquiera en un puzle de lógica recién creado. Sin registro.",
  practise: "Practicar",
  learn: "Ver las reglas",
  sprint: "Sprint",
  sprintText: (kind) => `${kind}: todos los que puedas en tres minutos`,
  sprintAlone: "En solitario",
  sprintWithFriends: "En grupo",
  quickMatch: "Partida rápida",
  quickMatchText: "Rival o bot en 10 segundos",

  yourRaces: (n) => plural(n, { one: "Tu carrera sin terminar", other: "Tus carreras sin terminar" }),
  room: (code) => `Sala ${code}`,
  eventRound: (round) => `Ronda ${round} de tu evento`,
  untimed: "sin reloj",
  minutesLeft: (n) =>
    n === 0 ? "queda menos de un minuto" : plural(n, { one: "queda 1 min", other: `quedan ${n} min` }),
  resume: "Continuar",

  newRace: "Nueva carrera",
  raceFriends: "Reta a tu gente",
  reachingServer: "Conectando con el servidor…",
  createRoom: "Crear una sala",
  importPuzzle: "Usar tu propio puzle",
  generatePuzzle: "Usar un puzle nuevo",
  checkingPuzzle: "Comprobando el puzle…",

  haveCode: "¿Tienes un código?",
  typeCode: "Escribe tu código",
  typeCodeHelp: "Está en la pantalla grande o en tu invitación.",
  codeOrLink: "Código o enlace",
  join: "Unirme",
  badCode: "Escribe los seis caracteres de una sala o los ocho de un evento, o pega su enlace.",
  makeGroup: (link) => rich`${link("Crea un grupo")} para jugar los retos diarios contra gente que conoces.`,
  runEvent: (link) => rich`${link("Organiza un evento")} para una clase, un club o una transmisión.`,
};
