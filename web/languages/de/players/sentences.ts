import type * as english from "../../../src/players/sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  you: "du",
  bot: "Bot",
  ghost: "Geist",
  ghostOf: (name) => `Geist von ${name}`,
  absence: { away: "weg", gone: "fort", left: "gegangen", removed: "entfernt" },
  yourName: "Dein Name",
  rated: (rating, spokenOnly) => rich`${spokenOnly("Rating ")}${rating}`,
  penalty: (seconds, spokenOnly) => rich`+${seconds} s${spokenOnly(" für Tipps")}`,
  hints: (n) => plural(n, { one: "1 Tipp", other: `${n} Tipps` }),
  ready: "Bereit",
  left: "Gegangen",
  removed: "Entfernt",
  forfeited: "Zu lange weg",
  unfinished: (progress) => `Ungelöst, ${progress}`,
  solvedCount: (puzzles) => `${puzzles} gelöst`,
  gaveUp: "Aufgegeben",
  onPace: (time) => `auf Kurs ${time}`,
  progress: "Fortschritt",

  spectators: "Publikum",
  watching: (count, word) => rich`${count} ${word("im Publikum")}`,
  boards: "Gitter",
  enlargeBoard: (name) => `Gitter von ${name} vergrößern`,
  brokenRules: (n) => plural(n, { one: "1 Regelverstoß", other: `${n} Regelverstöße` }),

  rank: "Platz",
  player: "Name",
  firstOf: (shown, total) => `Die ersten ${shown} von ${total}.`,
};
