import type * as english from "../../../src/event/sentences";
import { rich } from "../../../src/text/catalogue";
import { list } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  event: "Turnier",
  loading: "Turnier wird geladen …",
  unreachable: "Turnier nicht erreichbar",
  connectionLost: "Die Verbindung ist weg, die Seite ist also vielleicht nicht aktuell.",
  keepsTrying: "Sie aktualisiert sich von selbst.",
  noSuchEvent: "Turnier nicht gefunden",
  noSuchEventText:
    "Kein Turnier hat diesen Code. Prüfe den Link oder frag die Turnierleitung nach dem achtstelligen Code.",
  typeCode: "Code eingeben",
  cancel: "Abbrechen",
  findName: "Namen suchen",
  nobodyFound: "Niemand heißt so.",
  organisedBy: (name) => rich`Von ${name}`,
  entrants: (n) => `${n} dabei`,
  phases: { lobby: "Vor dem Start", round: "Runde läuft", between: "Rundenpause", finished: "Beendet" },

  events: {
    title: "Turnier ausrichten",
    pitch:
      "Ein paar Runden für Klasse, Verein oder Stream, mit Punkten für jeden Platz. Ganz ohne Registrierung.",
    newEvent: "Neues Turnier",
    create: "Turnier erstellen",
    yours: "Deine Turniere",
    youOrganise: "du leitest",
    howItGoes: "So läuft es ab",
    steps: [
      "Zeige den Link, den Code oder den QR-Code. Bis zu 2.000 Leute machen mit dem eigenen Handy mit.",
      "Starte jede Runde, wenn du so weit bist. Alle bekommen im selben Moment dasselbe Rätsel.",
      "Die Tabelle ist immer aktuell, auch auf dem Beamer, und bleibt unter der Adresse des Turniers stehen.",
    ],
  },

  plan: {
    name: "Name des Turniers",
    defaultName: "Rätselrennen",
    finals: "Endrunde",
    finalsHelp: "K.-o.-System nach der letzten Runde",
    noFinals: "Keine",
    top: (n) => `Top ${n}`,
    add: "Runde hinzufügen",
    full: (most) => `Ein Turnier hat höchstens ${most} Runden`,
    edit: (round) => `Runde ${round} bearbeiten`,
    moveUp: (round) => `Runde ${round} nach oben`,
    moveDown: (round) => `Runde ${round} nach unten`,
    duplicate: (round) => `Runde ${round} duplizieren`,
    remove: (round) => `Runde ${round} entfernen`,
    added: (round) => `Runde ${round} hinzugefügt.`,
    moved: (from, to) => `Runde ${from} ist jetzt Runde ${to}.`,
    removed: (round) => `Runde ${round} entfernt.`,
    reachingServer: "Verbinde mit dem Server …",
    format: "Format",
    onePuzzle: "Ein Rätsel",
    sprint: "Sprint",
    sprintHelp: "Möglichst viele in drei Minuten",
    sprintBoardsHelp: "Im Sprint sieht das Publikum den Spielstand. Die Gitter zeigt nur der Kommentar-Link.",
    boardsHelp:
      "Im Turnier sieht das Publikum die Gitter nur, wenn die Runde eine Verzögerung hat. Der Kommentar-Link zeigt sie live.",
    noRounds: "Füge zuerst eine Runde hinzu.",
    listNotAdded:
      "Einige deiner eigenen Rätsel sind noch keine Runden. Füge sie hinzu oder leere das Eingabefeld.",
    saving: "Speichere …",
    save: "Speichern",
    editTitle: "Turnier bearbeiten",
    editHelp: "Gestartete Runden bleiben, wie sie sind.",
    onlyName: "Die Endrunde hat begonnen. Nur der Name lässt sich noch ändern.",
  },

  list: {
    title: "Eigene Rätsel verwenden",
    field: "Deine Rätsel, eines pro Zeile",
    example: "https://puzz.link/p?…\nhttps://puzz.link/p?…",
    help: "Füge pro Zeile einen Link ein oder lege eine Datei mit Links ab. Jeder wird zu einer Runde, in der du selbst nicht mitspielen kannst.",
    replacesSuggested: "Sie ersetzen die vorgeschlagenen Runden.",
    add: "Als Runden hinzufügen",
    checking: "Rätsel werden geprüft …",
    chooseFile: "Datei wählen",
    addGood: (n) => plural(n, { one: "1 gültige Zeile hinzufügen", other: `${n} gültige Zeilen hinzufügen` }),
    added: (n) => plural(n, { one: "1 Runde hinzugefügt.", other: `${n} Runden hinzugefügt.` }),
    badLines: (n) =>
      plural(n, { one: "1 Zeile ergibt keine Runde.", other: `${n} Zeilen ergeben keine Runde.` }),
    line: (number) => `Zeile ${number}:`,
    repeated: "Dieses Rätsel steht schon in der Liste.",
    noRoom: "Mehr Runden passen nicht in das Turnier.",
    noPuzzles: "In diesem Text steht kein Rätsel. Schreibe in jede Zeile einen Link.",
  },

  entry: {
    title: "Deine Teilnahme",
    joinTitle: "Beim Turnier mitmachen",
    joinAgain: "Wieder mitmachen",
    raceToo: "Selbst mitspielen",
    yourName: "Dein Name",
    join: "Mitmachen",
    lateNote: "Das Turnier hat begonnen. Du bist ab der nächsten Runde dabei.",
    finalsSet: "Alle Runden sind gespielt. Es spielt nur noch, wer in der Endrunde steht.",
    sitsOutRule: "In Runden, deren Rätsel von dir stammt, würdest du aussetzen.",
    sitsOutRounds: (rounds) =>
      plural(rounds.length, {
        one: `In Runde ${rounds[0]} würdest du aussetzen, weil das Rätsel von dir stammt.`,
        other: `In den Runden ${list(rounds.map(String))} würdest du aussetzen, weil die Rätsel von dir stammen.`,
      }),
    placeOf: (entrants) => `Platz von ${entrants}`,
    next: (round) => `Als Nächstes: ${round}.`,
    learn: (kind) => `Regeln von ${kind} lernen`,
    backToSeat: "Zurück zu deinem Rennen",
    leave: "Turnier verlassen",
    leaveQuestion: "Dieses Turnier verlassen?",
    leaveText:
      "Du behältst deine Punkte und spielst keine weitere Runde. Solange die Anmeldung offen ist, kannst du wieder einsteigen.",
    leaveYes: "Verlassen",
    stay: "Bleiben",
    refusal: {
      removed: "Die Turnierleitung hat dich aus dem Turnier entfernt. Zuschauen kannst du weiterhin.",
      finished: "Dieses Turnier ist beendet.",
      closed: "Die Anmeldung ist geschlossen. Zuschauen kannst du trotzdem.",
      full: "Dieses Turnier ist voll. Zuschauen kannst du trotzdem.",
    },
    outlook: {
      lobby:
        "Du bist dabei. Lass diese Seite offen: Sie bringt dich zum Rätsel, sobald die Turnierleitung startet.",
      between:
        "Lass diese Seite offen: Sie bringt dich zur nächsten Runde, sobald die Turnierleitung sie startet.",
      seated: "Du hast einen Startplatz in dieser Runde.",
      late: "Du bist dabei. Diese Runde läuft schon, du spielst also ab der nächsten.",
      tooLate: "Die letzte Runde hat ohne dich begonnen. Du kannst hier zuschauen.",
      sitsOut: "In dieser Runde setzt du aus, weil das Rätsel von dir stammt.",
      inFinals:
        "Du stehst in der Endrunde. Lass diese Seite offen: Sie bringt dich zu deinem nächsten Duell.",
      outOfFinals: "Deine Rennen sind vorbei. Hier kannst du die Endrunde verfolgen.",
    },
  },

  live: {
    title: "Die laufende Runde",
    limit: (time) => `Limit ${time}`,
    solvedOf: (solved, racers) => `${solved} von ${racers} im Ziel`,
    startsIn: (seconds) => `in ${seconds}`,
    stillSolving: (n) => plural(n, { one: "1 rätselt noch", other: `${n} rätseln noch` }),
    away: "abwesend",
    watch: "Rennen ansehen",
    watchHeat: (number) => `Lauf ${number} ansehen`,
    watchMatch: (number) => `Duell ${number} ansehen`,
  },

  podium: {
    title: "Podium",
    champion: (name) => rich`${name} gewinnt das Turnier`,
    shared: "Der erste Platz ist geteilt",
    points: (n) => plural(n, { one: "1 Punkt", other: `${n} Punkte` }),
  },

  standings: {
    title: "Tabelle",
    entrants: "Wer dabei ist",
    nobodyYet: "Noch ist niemand dabei.",
    csv: "CSV herunterladen",
    showAll: (n) => `Alle ${n} zeigen`,
    showFirst: (n) => `Nur die ersten ${n} zeigen`,
    rank: "Platz",
    name: "Name",
    points: "Punkte",
    solved: "Gelöst",
    time: "Gesamtzeit",
    round: (number) => `Runde ${number}`,
    roundCount: (n) => plural(n, { one: "1 Runde", other: `${n} Runden` }),
    solvedCount: (n) => `${n} gelöst`,
    replayOf: (round) => `Replay von Runde ${round}`,
    you: "du",
    left: "gegangen",
    noSeat: "nicht dabei",
    gaveUp: "aufgegeben",
    unsolved: "ungelöst",
    tooFast: "Zu schnell",
    tooFastKey: (mark) =>
      rich`${mark} kennzeichnet eine Zeit, die schneller ist, als dieser Server einem Menschen zutraut. Sie zählt, und die Turnierleitung beurteilt sie.`,
  },

  rounds: {
    title: "Runden",
    planned: "Geplant",
    running: "Läuft",
    played: "Gespielt",
    void: "Annulliert",
    racers: (n) => `${n} am Start`,
    youSitOut: "dein Rätsel",
    replay: "Replay",
  },

  voiding: {
    void: {
      verb: "Annullieren",
      label: (round) => `Runde ${round} annullieren`,
      question: (round) => `Runde ${round} annullieren?`,
      text: "Ihre Punkte und Zeiten fallen aus der Tabelle. Bis zum Beginn der Endrunde kannst du sie wieder werten.",
    },
    restore: {
      verb: "Wieder werten",
      label: (round) => `Runde ${round} wieder werten`,
      question: (round) => `Runde ${round} wieder werten?`,
      text: "Ihre Punkte und Zeiten zählen wieder.",
    },
    endsNow: "Sie endet sofort für alle.",
    racedAgain:
      "Ihre Ergebnisse verfallen endgültig, und du startest sie mit einem neuen Rätsel noch einmal.",
  },

  scoring: {
    title: "Wertung",
    rule: (racers) =>
      `Die schnellste Lösung einer Runde bringt so viele Punkte, wie Leute am Start sind, jeder weitere Platz einen weniger. Bei ${racers} am Start:`,
    tieBreak: "Bei Punktgleichheit entscheidet die Zahl der gelösten Rätsel, dann die kürzere Gesamtzeit.",
    finals: (n) =>
      `Die besten ${n} kommen in die Endrunde. Sie bringt keine Punkte, entscheidet aber über die vorderen Plätze. Im Duell zählt die schnellere Lösung, sonst der größere Fortschritt, sonst der bessere Setzplatz.`,
  },

  invite: {
    title: "Leute einladen",
    help: (host) => rich`Scanne den QR-Code oder öffne ${host} und gib ein:`,
    code: (spelled) => `Turniercode ${spelled}`,
    link: "Einladungslink",
  },

  controls: {
    title: "Du leitest dieses Turnier",
    startRound: (number) => `Runde ${number} starten`,
    startStage: (stage) => `${stage} starten`,
    starting: "Rätsel wird erstellt …",
    endRound: "Runde jetzt beenden",
    endsByItself: "Sie endet von selbst, wenn alle fertig sind.",
    endQuestion: "Diese Runde jetzt beenden?",
    endText: "Wer das Rätsel noch nicht gelöst hat, bekommt dafür keine Punkte.",
    endStageText: "Ein Duell ohne Lösung gewinnt, wer weiter gekommen ist.",
    endYes: "Runde beenden",
    endNo: "Laufen lassen",
    projector: "Beamer",
    invite: "Einladen",
    edit: "Bearbeiten",
    entrants: "Teilnehmende",
    stream: "Streaming",
    closeEntry: "Anmeldung schließen",
    openEntry: "Anmeldung öffnen",
  },

  manage: {
    title: "Teilnehmende",
    more: (shown, total) =>
      `Das sind die ersten ${shown} von ${total}. Die anderen findest du über ihren Namen.`,
    organiser: "Leitung",
    removed: "entfernt",
    nameOf: (name) => `Neuer Name für ${name}`,
    ownName: "Selbst gewählter Name",
    rename: "Umbenennen",
    remove: "Entfernen",
    admit: "Wieder zulassen",
    appoint: "In die Leitung holen",
    dismiss: "Aus der Leitung nehmen",
  },

  stream: {
    title: "Beamer und Streaming",
    projector: "Beamer-Link",
    projectorHelp: "Für die Leinwand. Die Anzeige folgt dem Turnier von selbst.",
    overlay: "Overlay",
    overlayHelp: "Uhr, Spitze und Tabelle zum Einblenden im Stream.",
    commentary: "Kommentar-Link",
    commentaryHelp: "Er zeigt die Gitter live. Gib ihn niemandem, der mitspielt.",
    make: "Kommentar-Link erstellen",
    revoke: "Link widerrufen",
  },
};
