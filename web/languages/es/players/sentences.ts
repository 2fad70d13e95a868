import type * as english from "../../../src/players/sentences";
import { rich } from "../../../src/text/catalogue";
import { counted } from "../counted";

export const t: typeof english.t = {
  you: "tú",
  bot: "bot",
  ghost: "fantasma",
  ghostOf: (name) => `Fantasma de ${name}`,
  absence: { away: "ausente", gone: "no está", left: "salió", removed: "fuera" },
  yourName: "Tu nombre",
  rated: (rating, spokenOnly) => rich`${spokenOnly("puntuación ")}${rating}`,
  penalty: (seconds, spokenOnly) => rich`+${seconds} s${spokenOnly(" por pistas")}`,
  hints: (n) => counted(n, "pista", "pistas"),
  ready: "A punto",
  left: "Salió",
  removed: "Expulsión",
  forfeited: "No volvió",
  unfinished: (progress) => `Sin terminar, ${progress}`,
  solvedCount: (puzzles) => counted(puzzles, "resuelto", "resueltos"),
  gaveUp: "Se rindió",
  onPace: (time) => `a ritmo de ${time}`,
  progress: "Progreso",

  spectators: "Público",
  watching: (count, word) => rich`${count} ${word("mirando")}`,
  boards: "Tableros",
  enlargeBoard: (name) => `Ampliar el tablero de ${name}`,
  brokenRules: (n) => counted(n, "regla incumplida", "reglas incumplidas"),

  rank: "Puesto",
  player: "Nombre",
  firstOf: (shown, total) => `Se muestran ${shown} de ${total}.`,
};
