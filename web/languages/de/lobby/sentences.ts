import type * as english from "../../../src/lobby/sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  raceGhost: "Gegen den Geist",
  inviteRacers: "Lade zum Rennen ein",
  inviteRivals: "Fordere andere heraus",
  startsSoon: "Gleich geht’s los",
  firstRaceGhost: (name) =>
    rich`Das erste Rennen geht gegen einen Geist: Er spielt Zug für Zug nach, wie ${name} genau dieses Rätsel gelöst hat. Es ist ungewertet.`,
  firstRaceImported:
    "Im ersten Rennen gibt es ein importiertes Rätsel mit genau einer Lösung, bei jeder Revanche ein neues.",
  howToPlay: "So geht’s",
  start: "Start",

  roomCode: (spelledOut) => `Raumcode ${spelledOut}`,
  inviteLink: "Einladungslink",
  watchLink: "Link zum Zuschauen",
  share: "Teilen",
  shareTitle: "Gridrace",
  shareText: "Löse mit mir ein Logikrätsel um die Wette.",
  showQrCode: "QR-Code zeigen",
  scanToJoin: "Scannen und mitspielen",
  qrCodeFailed: "Der QR-Code wurde nicht geladen. Lade die Seite neu oder kopiere den Link.",

  players: "Teilnehmende",
  host: "Host",
  hostNotRacing: "Host, spielt nicht",
  nobodyYet: "Wer beitritt, erscheint hier.",
  standIn: "Ersatz-Host",
  standingInFor: (owner) => rich`Du bist Host, bis ${owner} zurück ist.`,
  standingIn: "Du bist Host, bis der eigentliche Host zurück ist.",
  makeHost: "Zum Host machen",
  makeHostNamed: (name) => `Zum Host machen: ${name}`,
  makeHostQuestion: "Den Raum übergeben?",
  makeHostWarning: (name) =>
    rich`Dann startet ${name} die Rennen und wählt die Einstellungen, nicht mehr du.`,
  stayHost: "Host bleiben",
  remove: "Entfernen",
  removeNamed: (name) => `${name} entfernen`,
  removeQuestion: "Diese Person entfernen?",
  removeWarning: (name) => rich`${name} kann in diesem Raum dann noch zuschauen, aber nicht mehr mitspielen.`,
  keep: "Abbrechen",
  addBot: "Bot hinzufügen",
  bots: [
    { name: "Schildkröte", pace: "Gemütlich" },
    { name: "Dachs", pace: "Stetig" },
    { name: "Fuchs", pace: "Flink" },
    { name: "Falke", pace: "Rasant" },
  ],

  names: (names, more) => {
    const list = names.map((name, i) => (i > 0 ? rich`, ${name}` : name));
    return more > 0 ? rich`${list} und ${more} mehr` : list;
  },
  areAway: (names, n) =>
    plural(n, { one: rich`${names} ist abwesend.`, other: rich`${names} sind abwesend.` }),
  startWithoutQuestion: "Starten, obwohl jemand fehlt?",
  startWithoutWarning: (names, n) =>
    plural(n, {
      one: rich`${names} ist abwesend, und das Rennen wartet nicht.`,
      other: rich`${names} sind abwesend, und das Rennen wartet nicht.`,
    }),
  startAnyway: "Trotzdem starten",
  wait: "Warten",
  resetScoreQuestion: "Spielstand zurücksetzen?",
  resetScoreWarning: "Änderst du das Match, stehen alle wieder bei 0 Siegen.",
  resetScore: "Zurücksetzen",
  keepScore: "Stand behalten",
  newSprint: "Neuer Sprint",
  sprintRules:
    "Löse in drei Minuten so viele Rätsel wie möglich. Alle bekommen dieselben, und sie werden immer schwerer.",
  newPuzzle: "Neues Rätsel",
  upForRematch: (names) => rich`Bereit zur Revanche: ${names}`,
  joiningNext: (names) => rich`Im nächsten Rennen dabei: ${names}`,
  newSeries: "Neues Match",
  rematch: "Revanche",
  askForRematch: "Revanche fordern",
  rematchRequested: "Revanche gefordert",
  next: (puzzle) => `Als Nächstes: ${puzzle}`,
  changeSettings: "Einstellungen ändern",
  invite: "Einladen",

  commentaryLink: "Kommentar-Link",
  commentaryOn: "aktiv",
  commentaryOff: "keiner",
  commentaryHelp: "Wer diesen Link hat, sieht die Gitter live, auch wenn sie verzögert oder verborgen sind.",
  makeCommentary: "Link erstellen",
  revokeCommentary: "Link widerrufen",
  openCommentary: "Kommentar-Ansicht öffnen",
  commentated: "Wer kommentiert, sieht die Gitter live.",
  endRace: "Rennen beenden",
  endRaceQuestion: "Das Rennen jetzt beenden?",
  endRaceWarning: (n) =>
    plural(n, {
      one: "Eine Person rätselt noch und wird dann nicht fertig.",
      other: `${n} Personen rätseln noch und werden dann nicht fertig.`,
    }),
  endNow: "Jetzt beenden",
  letThemRace: "Laufen lassen",
};
