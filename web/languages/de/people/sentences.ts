import type * as english from "../../../src/people/sentences";
import { rich } from "../../../src/text/catalogue";
import { ordinal } from "../../../src/text/format";
import { date } from "../../../src/text/intl";

const notMerged =
  "Die beiden werden nicht zusammengeführt. Zurück geht es nur, wenn das ersetzte Profil einen Passkey, einen Code oder ein anderes Gerät hat.";

export const t: typeof english.t = {
  profile: "Profil",
  yourGroups: "Deine Gruppen",
  ownProfile: "Dein Profil. Deine privaten Rennen siehst hier nur du.",
  otherProfile: "Profil",
  noSuchPlayer: "Profil nicht gefunden",
  noSuchPlayerText: "Vielleicht ist der Link vertippt, oder die Person hat ihre Daten gelöscht.",

  streaks: "Tagesrätsel-Serien",
  noStreaks: "Noch kein Tagesrätsel gelöst.",
  dailiesSolved: (n) => `${n} gelöst`,
  bestStreak: (days) => `Rekord ${days}`,
  bestTimes: "Bestzeiten",
  noBestTimes: "Noch keine. Für eine Bestzeit zählt nur ein frisches Rätsel, gelöst ohne Tipps.",
  pastRaces: "Bisherige Rennen",
  noRaces: "Noch keine Rennen.",
  openRace: "Öffne ein Rennen für Replay und Analyse.",
  showAll: (races) => `Alle ${races} zeigen`,
  showFewer: "Weniger zeigen",
  importedPuzzle: (puzzle) => `${puzzle} importiert`,
  gaveUp: "Aufgegeben",
  unfinished: "Ungelöst",
  stillPlaying: "Spielt noch",
  forfeited: "Zu lange weg",
  draw: "Remis",
  outlasted: "Sieg ohne Lösung",
  voided: "Annulliert",
  placeOf: (place, racers) => `${ordinal(place)} von ${racers}`,
  date: (at) => date(at),

  noRating: (link) =>
    rich`Noch kein ${link("Rating")}. Es kommt mit dem ersten schnellen Spiel gegen einen Menschen.`,
  ratingOf: (puzzle) => `Rating für ${puzzle}`,
  rating: "Rating",
  provisionalRating: "Vorläufiges Rating",
  matches: "Spiele",
  chartTick: (at, style) => date(at, style),
  chart: (first, last, lowest, highest) =>
    `Rating im Verlauf: von ${first.rating} am ${date(first.at)} auf ${last.rating} am ${date(last.at)}. Tiefstwert ${lowest}, Höchstwert ${highest}.`,

  ratings: "Ratings",
  ratingsOf: (puzzle) => `Ratings für ${puzzle}`,
  ratingsText: "Gewonnen und verloren in schnellen Spielen zwischen Menschen.",
  puzzles: "Rätsel",
  yourPlace: "Dein Platz",
  yourRating: "Dein Rating",
  rankOf: (total) => `Platz von ${total}`,
  youAreUnrated: "Für dieses Rätsel hast du noch kein Rating. Ein Spiel genügt dafür.",
  findRival: "Spiel suchen",
  ratingMethod: (link) =>
    rich`Alle starten bei 1500, gerechnet wird nach Glicko-2. Rennen gegen Bots und in privaten Räumen sind ungewertet. Deinen Verlauf findest du in ${link("deinem Profil")}.`,
  provisional: "vorläufig",
  yourProvisionalRating: "Dein Rating, vorläufig",
  provisionalHelp:
    "Ein vorläufiges Rating beruht auf zu wenigen aktuellen Spielen und steht hinter allen anderen.",
  nobodyRated: "Noch hat niemand ein Rating.",

  identity: "Deine Identität",
  changesAreFor: (name) => rich`Änderungen hier gelten für ${name}.`,
  downloadData: "Daten herunterladen",
  copyProfileLink: "Profil-Link kopieren",
  deleteData: "Daten löschen",
  deleteQuestion: "Deine Daten endgültig löschen?",
  whoIsDeleted: (name) => rich`Das löscht das Profil ${name}.`,
  confirmDelete: "Löschen",
  cancelDelete: "Behalten",
  whatGoes: (bold) =>
    rich`${bold("Gelöscht werden")} auf allen Geräten dein Name, Ratings, Serien, Bestzeiten, Rennliste, Ranglistenplätze, Passkeys und Notfallcode, dazu die in diesem Browser gespeicherten Züge.`,
  whatStays: (bold) =>
    rich`${bold("Erhalten bleiben")} deine Züge in Replays, unter „Gelöschtes Profil“, und die Einstellungen dieses Browsers. Räume, in denen du gespielt hast, zeigen deinen Namen, bis sie einen Tag nach der letzten Nutzung verfallen.`,
  deleted: "Deine Daten sind gelöscht",
  deletedText: "Wenn du wieder spielst, beginnst du als neuer Gast.",

  useElsewhere: "Auf anderem Gerät nutzen",
  oneTimeLink: "Einmal-Link",
  transferHelp: (timeLeft) =>
    rich`Öffne diesen Link dort. Er funktioniert einmal und gilt noch ${timeLeft}. Behalte ihn für dich: Wer ihn öffnet, kann unter deinem Namen spielen und deine Daten löschen.`,
  transferExpired: "Dieser Link ist abgelaufen. Schließe das Fenster und erstelle einen neuen.",

  useThisDevice: "Dieses Gerät nutzen",
  claimQuestion: "Zum Profil von deinem anderen Gerät wechseln?",
  claimText:
    "Dieser Browser übernimmt Namen, Ratings und Serien jenes Profils. Mach nur weiter, wenn du den Link selbst erstellt hast.",
  replacesGuest: `Es ersetzt das Gastprofil, das hier gerade aktiv ist. ${notMerged}`,
  replacesPlayer: (name, races) =>
    races === 0
      ? rich`Es ersetzt das Profil ${name}, das hier gerade aktiv ist und noch keine Rennen gespeichert hat.`
      : rich`Es ersetzt das Profil ${name}, das hier gerade aktiv ist und ${races} Rennen gespeichert hat. ${notMerged}`,
  replacesAnother:
    "Nichts wurde geändert, weil dieser Browser das Profil gewechselt hat. Prüfe, welches jetzt ersetzt würde.",
  cancel: "Abbrechen",
  switchPlayer: "Profil wechseln",
  linkIncomplete: "Dieser Link ist unvollständig",
  linkIncompleteText: "Sein letzter Teil, nach dem #, fehlt.",
  linkSpent: "Dieser Link ist verbraucht oder abgelaufen",
  linkSpentText: "Ein Link gilt einmal und nur wenige Minuten. In diesem Browser hat sich nichts geändert.",
  makeNewLink: (problem) => `${problem} Erstelle im Profil auf dem anderen Gerät einen neuen Link.`,
  seeWhoPlays: "Nachsehen, wer hier spielt",
};
