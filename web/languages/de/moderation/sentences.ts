import type * as english from "../../../src/moderation/sentences";
import { rich } from "../../../src/text/catalogue";
import { dateAndTime } from "../../../src/text/intl";

export const t: typeof english.t = {
  reportName: "Namen melden",
  reportResult: "Ergebnis melden",
  reportText: "Die Moderation sieht es sich an. Die Person erfährt nicht, wer sie gemeldet hat.",
  whatIsWrong: "Was stimmt nicht?",
  reasons: {
    offensive: "Er ist anstößig",
    impersonation: "Er täuscht eine andere Person vor",
    personal: "Er verrät persönliche Daten",
    script: "Ein Programm hat gespielt",
    help: "Die Person hatte Hilfe oder kannte das Rätsel",
    collusion: "Das Gegenüber hat absichtlich verloren",
  },
  send: "Meldung senden",
  sent: "Danke. Deine Meldung liegt der Moderation vor.",

  privacyLink: "Datenschutz: Was gespeichert wird",
  nameLocked: "Die Moderation hat deinen Namen festgelegt. Du kannst ihn nicht ändern.",
  youAreBanned: "Du bist auf diesem Server für Rennen gesperrt. Zuschauen kannst du weiterhin.",

  moderation: "Moderation",
  moderationText:
    "Niemandem passiert etwas, bevor ein Mensch entscheidet. Alles, was du tust, wird protokolliert und lässt sich rückgängig machen.",
  moderatorsOnly: "Nur für die Moderation",
  moderatorsOnlyText: "Diese Seite ist für das Moderationsteam, das der Betreiber ernannt hat.",
  queue: "Offene Fälle",
  log: "Protokoll",
  emptyQueue: "Es liegt nichts vor.",
  emptyLog: "Noch keine Einträge.",
  pages: "Seiten",
  newer: "Neuere",
  older: "Ältere",
  range: (first, last, total) => `${first}–${last} von ${total}`,
  when: (at) => dateAndTime(at),

  subjects: { name: "Gemeldeter Name", result: "Gemeldetes Ergebnis", suspect: "Verdacht" },
  banned: "Gesperrt",
  formerPlayer: "Gelöschtes Profil",
  reportedAs: (name) => rich`Zum Zeitpunkt der Meldung lautete der Name „${name}“.`,
  times: (n) => `× ${n}`,
  rated: "Gewertet",
  tooFast: (moves, time) => `${moves} Züge in ${time}: zu schnell, um zu zählen.`,
  burst: (moves, burst, whole) =>
    `Ein fehlerfreier Durchgang in ${whole}, davon ${moves} Züge innerhalb von ${burst}.`,
  burstCaution:
    "Auch offline gemachte Züge kommen alle auf einmal an. Sieh dir also auch die anderen Rennen an.",
  rhythm: "Wann die Züge gemacht wurden",
  currentPuzzle:
    "Dieses Rätsel läuft noch. Das Replay siehst du, sobald du es gespielt hast oder der Tag bzw. die Woche vorbei ist.",
  replay: "Replay",
  dismiss: "Abweisen",
  void: "Ergebnis annullieren",
  ban: "Sperren",
  rename: "Umbenennen",
  newName: "Neuer Name",
  madeUpName: "Leer lassen für einen Fantasienamen",
  renameAndLock: "Umbenennen und fixieren",
  done: "Erledigt. Im Protokoll kannst du es rückgängig machen.",

  operator: "Der Betreiber",
  deeds: {
    ban: (who, whom) => rich`${who} hat ${whom} gesperrt`,
    unban: (who, whom) => rich`${who} hat ${whom} entsperrt`,
    void: (who, whom) => rich`${who} hat ein Ergebnis von ${whom} annulliert`,
    restore: (who, whom) => rich`${who} hat ein Ergebnis von ${whom} wiederhergestellt`,
    rename: (who, whom) => rich`${who} hat ${whom} umbenannt`,
    lock: (who, whom) => rich`${who} hat den Namen von ${whom} fixiert`,
    unlock: (who, whom) => rich`${who} hat den Namen von ${whom} freigegeben`,
    dismiss: (who, whom) => rich`${who} hat einen Fall zu ${whom} abgewiesen`,
    reopen: (who, whom) => rich`${who} hat einen Fall zu ${whom} wieder geöffnet`,
    appoint: (who, whom) => rich`${who} hat ${whom} in die Moderation berufen`,
    unappoint: (who, whom) => rich`${who} hat ${whom} aus der Moderation entlassen`,
  },
  renamed: (from, to) => rich`Von „${from}“ zu „${to}“`,
  anUndo: "Nimmt eine frühere Aktion zurück",
  failed: "Nicht abgeschlossen",
  undone: "Zurückgenommen",
  undo: "Rückgängig",
};
