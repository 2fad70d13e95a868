import type * as english from "../../../src/replay/sentences";
import { rich } from "../../../src/text/catalogue";
import { date } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";
import { techniqueSentences } from "../training/technique-sentences";

const techniques: Record<string, { title: string }> = {
  ...techniqueSentences.shikaku,
  ...techniqueSentences.heyawake,
};

export const t: typeof english.t = {
  replay: "Replay",
  challenge: "Herausforderung",
  loading: "Lädt …",
  unknownKind: "Diese Seite ist älter als der Server. Lade sie neu, um diese Rätselart zu sehen.",
  nobodyRaced: "Niemand ist gestartet",
  nobodyRacedText: "Alle sind gegangen, bevor das Rätsel aufgedeckt wurde.",
  noSuchGhost: "Geist nicht gefunden",
  noSuchGhostText:
    "Dieser Link führt zu keinem Durchgang, in dem das Rätsel gelöst wurde. Lass ihn dir noch einmal schicken oder sieh dir das Replay an, das aber das Rätsel verrät.",
  watchReplay: "Replay ansehen",
  noSuchReplay: "Replay nicht gefunden",
  noSuchReplayText:
    "Läuft das Rennen noch, gibt es das Replay erst danach. Sonst ist der Link unvollständig oder das Replay verfallen.",
  spoiler: "Keine Spoiler",
  spoilerText:
    "Das ist ein aktuelles Tages- oder Wochenrätsel. Der Link öffnet sich, sobald du es selbst beendet hast oder der Tag bzw. die Woche um 00:00 UTC endet.",
  playDaily: "Zum Tagesrätsel",
  notLoaded: "Das Replay wurde nicht geladen",
  tryAgain: "Erneut versuchen",

  nobodySolved: "Niemand hat es gelöst",
  notSolved: "Nicht gelöst",
  draw: "Unentschieden",
  outlasted: (name) => rich`${name} hielt länger durch und gewann`,
  sprint: {
    won: (name, score) => rich`${name} hat mit ${score} gewonnen`,
    solvedAlone: (name, score) => rich`${name} hat ${score} gelöst`,
    nobodyScored: "Kein Rätsel wurde gelöst",
    solvedCount: (score) => `${score} gelöst`,
    splits: "Die Zeit für jedes Rätsel",
    puzzle: (number) => `Rätsel ${number}`,
  },
  deadHeat: "Zeitgleich im Ziel",
  won: (name, ghost) => (ghost ? rich`Der Geist von ${name} hat gewonnen` : rich`${name} hat gewonnen`),
  solvedAlone: (name, ghost) =>
    ghost ? rich`Der Geist von ${name} hat es gelöst` : rich`${name} hat es gelöst`,
  ghostRace: "Geisterrennen",
  voided: "Annulliert",
  untimed: "Ohne Uhr",
  imported: "Importiert",
  date: (at) => date(at),
  copyLink: "Link kopieren",
  boards: "Gitter",
  remarks: "Hinweise",
  chooseFinding: "Wähle einen Fehler oder eine Denkpause, um zu sehen, was zu finden war.",
  showAll: "Alle zeigen",
  enlarge: "Zoom",
  result: "Ergebnis",
  chooseRun: "Ergebnis: Wähle einen Durchgang zur Analyse",
  bot: "Bot",
  ghost: "Geist",
  solved: "Gelöst",
  forfeited: "Zu lange weg",
  gaveUp: "Aufgegeben",
  unfinished: (progress) => `Ungelöst, ${progress}`,

  play: "Abspielen",
  pause: "Pause",
  previousMove: "Voriger Zug",
  nextMove: "Nächster Zug",
  keys: { Space: "Leertaste", ArrowLeft: "Pfeil links", ArrowRight: "Pfeil rechts" },
  withKey: (label, key) => `${label} (${key})`,
  speed: "Tempo",
  raceTime: "Rennzeit",
  moveOf: (move, moves) => `Zug ${move}/${moves}`,
  position: "Zeitpunkt im Rennen",
  positionValue: (time, length, move) => `${time} von ${length}. ${move}`,

  graph: (runs) =>
    `Fortschritt im Verlauf. ${runs.map(([name, result]) => `${name}: ${result}`).join("; ")}.`,
  graphMark: (name, finding) => `${name}: ${finding}`,
  legend: "Legende",
  inTrial: "Probe",
  firstMistake: "Erster Fehler",
  stall: "Denkpause",
  hintTaken: "Tipp genutzt",

  review: "Analyse",
  runOf: (name) => rich`Durchgang von ${name}`,
  moves: (n) => plural(n, { one: "1 Zug", other: `${n} Züge` }),
  noMistake: "kein Fehler",
  noStall: "keine Denkpause",
  instant: "unter 0,1 s",
  findingTitle: (title) => `${title}.`,
  stalledFor: (length) => `${length} Denkpause`,
  stallDetail: (time, movesMade) =>
    movesMade === 0 ? `Ab ${time}, vor dem ersten Zug.` : `Ab ${time}, nach Zug ${movesMade}.`,
  mistakeCost: (length) => `Der erste Fehler kostete ${length}`,
  mistakeMended: (move, time, mendedAt) =>
    `Zug ${move}, bei ${time}. Ab ${mendedAt} stimmte das Gitter wieder.`,
  mistakeNeverMended: (move, time) => `Zug ${move}, bei ${time}. Das Gitter stimmte danach nie wieder.`,
  mistakeOnBoard: "Im Gitter stand ein Fehler.",
  noSimpleStep: "Es gab keinen einfachen Schritt mehr.",
  nextStep: (technique) => `Nächster Schritt: „${techniques[technique]?.title ?? technique}“.`,
  noDeduction: "Für diese Stellung wurde kein Schluss berechnet.",

  raceGhost: "Gegen diesen Geist",
  copyChallenge: "Duell-Link kopieren",
  challengeHelp: "Ein Duell-Link zeigt die Zeit, die zu schlagen ist, aber nicht das Rätsel.",
  canYouBeat: (name) => rich`Schlägst du ${name}?`,
  challengeTerms:
    "Du bekommst dasselbe Rätsel, und der Geist spielt jeden Zug im Originaltempo nach. Das Rennen ist ungewertet.",
  withHints: (hints) => `Mit ${hints}`,
  penaltyIncluded: (time) => `Der Geist ist bei ${time} fertig, dann kommt seine Strafzeit dazu.`,
  learnFirst: (puzzle) => `Erst ${puzzle} lernen`,
};
