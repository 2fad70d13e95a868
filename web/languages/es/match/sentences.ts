import type * as english from "../../../src/match/sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  quickMatch: "Partida rápida",
  looking: "Buscando rival",
  terms: (puzzle) => `${puzzle}. Puntúa contra una persona, pero no contra un bot.`,
  findRival: "Buscar rival",
  cancel: "Cancelar",
  botIn: (seconds) => `Entra un bot en ${seconds} s`,
  callingBot: "Llamando a un bot…",

  against: "contra",
  waitingForPlayers: (players) =>
    players === 2
      ? "Esperando a las dos personas. A los 10 segundos entra un bot."
      : "Esperando a todo el mundo. A los 10 segundos entra un bot.",

  opponentsLeft: (n) => plural(n, { one: "Tu rival se fue.", other: "Tus rivales se fueron." }),
  awaitingOpponents: (n) =>
    plural(n, {
      one: "Empezará cuando tu rival también la pida.",
      other: "Empezará cuando tus rivales también la pidan.",
    }),
  isAway: (name) => rich`${name} está ausente y quizá no vuelva.`,
  askedWhileAway: (name) => rich`${name} está ausente. Solo habrá revancha si vuelve y también la pide.`,
  quotaLast: "La revancha no puntuará: esta era la última carrera puntuable de hoy entre estas dos personas.",
  quotaSpent: "No puntúa: hoy ya no quedan carreras puntuables entre estas dos personas.",
  decidedForYou: "El resultado es definitivo. Tu rival sigue jugando, pero no tienes que esperar.",
  decided: "El resultado es definitivo. La otra persona sigue jugando.",
  wantsRematch: (name) => rich`${name} quiere la revancha.`,
  rematch: "Revancha",
  asked: "Pedida",
  newOpponent: "Cambiar de rival",
  playYourself: "Juega tú una partida",
};
