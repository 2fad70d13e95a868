import type * as english from "../../../src/players/sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  you: "tú",
  bot: "bot",
  ghost: "fantasma",
  ghostOf: (name) => `Fantasma de ${name}`,
  absence: { away: "ausente", gone: "no está", left: "salió", removed: "fuera" },
  yourName: "Tu nombre",
  rated: (rating, spokenOnly) => rich`${spokenOnly("puntuación ")}${rating}`,
  penalty: (seconds, spokenOnly) => rich`+${seconds} s${spokenOnly(" por pistas")}`,
  hints: (n) => plural(n, { one: "1 pista", other: `${n} pistas` }),
  ready: "A punto",
  left: "Salió",
  removed: "Expulsión",
  forfeited: "No volvió",
  unfinished: (progress) => `Sin terminar, ${progress}`,
  solvedCount: (puzzles) => plural(puzzles, { one: "1 resuelto", other: `${puzzles} resueltos` }),
  gaveUp: "Se rindió",
  onPace: (time) => `a ritmo de ${time}`,
  progress: "Progreso",

  spectators: "Público",
  watching: (count, word) => rich`${count} ${word("mirando")}`,
  boards: "Tableros",
  enlargeBoard: (name) => `Ampliar el tablero de ${name}`,
  brokenRules: (n) => plural(n, { one: "1 regla incumplida", other: `${n} reglas incumplidas` }),

  rank: "Puesto",
  player: "Nombre",
  firstOf: (shown, total) => `Se muestran ${shown} de ${total}.`,
};
