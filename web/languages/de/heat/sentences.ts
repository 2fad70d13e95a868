import type * as english from "../../../src/heat/sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  round: (number) => `Runde ${number}`,
  heatOf: (heat, heats) => `Lauf ${heat} von ${heats}`,
  startsSoon: "Die Runde startet gleich.",

  rivals: "Dein Platz in der Runde",
  rankOf: (rank, racers) => `Platz ${rank} von ${racers}`,
  acrossHeats: (rank) => rich`${rank} über alle Läufe`,
  rankSoFar: (rank, racers) => `Bisher Platz ${rank} von ${racers}`,
  youCame: (place, racers) => `Platz ${place} von ${racers} für dich`,
  heatOver: "Die Runde ist vorbei",
  byTieBreak: "Im Tiebreak entschieden",
  voidHeadline: "Runde annulliert",
  solved: "Gelöst!",

  waitsForAll: "Die Runde endet, wenn alle fertig sind, die Zeit um ist oder die Turnierleitung sie beendet.",
  waitsUntimed: "Die Runde endet, wenn alle fertig sind oder die Turnierleitung sie beendet.",
  solvedOf: (solved, racers) =>
    plural(solved, {
      one: `1 von ${racers} hat es gelöst.`,
      other: `${solved} von ${racers} haben es gelöst.`,
    }),
  thisHeatOnly: "Das sind die Plätze in diesem Lauf. Punkte gibt es nach dem Platz über alle Läufe.",
  points: (n) => plural(n, { one: "Du bekommst 1 Punkt.", other: `Du bekommst ${n} Punkte.` }),
  overall: (rank, entrants) => `Im Turnier liegst du auf Platz ${rank} von ${entrants}.`,
  voided: "Die Turnierleitung hat diese Runde annulliert. Sie zählt nicht.",
  fate: {
    through: "Du bist eine Runde weiter.",
    out: "Du bist ausgeschieden.",
    champion: "Du hast das Turnier gewonnen!",
    runnerUp: "Du holst den zweiten Platz.",
  },
  toStandings: "Zur Tabelle",
  returningIn: (seconds) => `In ${seconds} s geht es zurück zur Tabelle.`,
  stayHere: "Hier bleiben",

  otherHeat: "Keine Spoiler",
  otherHeatText:
    "Dieser Lauf hat das Rätsel, an dem du noch sitzt. Sobald du fertig bist, kannst du zuschauen.",
  findOwnRace: "Zu deinem Rennen",

  event: "Turnier",
  backToEvent: "Zurück zur Tabelle des Turniers",
  yourEvent: "Dein Turnier",
  roundHasBegun: (event) => rich`Deine Runde bei „${event}“ hat begonnen.`,
  takeSeat: "An den Start",
  dismiss: "Schließen",
};
