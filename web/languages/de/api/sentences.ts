import type * as english from "../../../src/api/sentences";
import { rich } from "../../../src/text/catalogue";

export const t: typeof english.t = {
  unreachable: "Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuche es noch einmal.",
  noAnswer: "Der Server hat nicht rechtzeitig geantwortet. Versuche es gleich noch einmal.",
  serverDown: "Der Server ist gerade nicht verfügbar. Versuche es gleich noch einmal.",
  serverFault: "Auf dem Server ist etwas schiefgegangen. Versuche es gleich noch einmal.",
  intercepted:
    "Statt des Servers hat etwas anderes in diesem Netz geantwortet. Lade die Seite neu und melde dich an, falls du dazu aufgefordert wirst.",
  tooLarge: "Der Text ist zu lang zum Senden. Kürze ihn und versuche es noch einmal.",
  tooOften: "Das waren zu viele Anfragen in kurzer Zeit. Warte eine Minute und versuche es noch einmal.",
  pageFault: "Auf dieser Seite ist etwas schiefgegangen. Lade sie neu und versuche es noch einmal.",
  noPlayer:
    "Dieser Browser findet dein Profil nicht mehr. Erlaube Cookies für diese Website und lade die Seite neu.",
  wrongAddress:
    "Unter dieser Adresse erlaubt der Server kein Spielen. Frag den Betreiber nach der richtigen.",
  damagedRoom: "Dieser Raum ist beschädigt und lässt sich nicht öffnen. Erstelle einen neuen.",
  badRecord:
    "Dieses Rätsel ist beschädigt oder wird von Gridrace nicht unterstützt. Kopiere noch einmal alles.",

  nowPlaying: (name) => rich`Nichts wurde geändert, weil dieser Browser jetzt als ${name} spielt.`,
  goOnAs: (name) => rich`Weiter als ${name}`,
  reload: "Neu laden",
  loading: "Lädt …",
  tryAgainIn: (problem, wait) => `${problem} Versuche es in ${wait} noch einmal.`,
  tryAgain: "Erneut versuchen",
};
