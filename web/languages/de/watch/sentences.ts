import { rich } from "../../../src/text/catalogue";
import { dateAndTime } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";
import type * as english from "../../../src/watch/sentences";

export const t: typeof english.t = {
  liveNow: "Jetzt live",
  watchOnTv: "Die Besten im TV",
  morePlayers: (n) => `und ${n} mehr`,

  tv: "TV",
  live: "Live",
  reconnecting: "Verbinde neu …",
  stayWithRoom: "In diesem Raum bleiben",
  onAir: "Auf Sendung",
  ratedInProgress: (n) =>
    plural(n, { one: "1 gewertetes Rennen läuft", other: `${n} gewertete Rennen laufen` }),
  replay: "Replay",
  replayOfRated: "Replay eines gewerteten Rennens",
  replayOfRecent: "Replay eines der letzten Rennen",
  racedAt: (at) => `Gespielt am ${dateAndTime(at)}, gezeigt im Originaltempo.`,
  loadingReplay: "Replay wird geladen …",
  play: "Abspielen",
  pause: "Pause",
  skip: "Nächstes Rennen",
  reviewRace: "Rennen analysieren",
  nobodyRacing: "Gerade läuft kein Rennen",
  nobodyRacingText: "Das nächste öffentliche Rennen erscheint hier, sobald es startet. Vielleicht deins?",
  findRace: "Rennen suchen",
  unreachable: "Server nicht erreichbar",
  keepsTrying: "Die Seite versucht es weiter.",

  overlayHeading: "Gridrace",
  signedOut: "Dieses Gerät wurde abgemeldet. Lade die Seite neu.",
  noSuchRoom: "Raum nicht gefunden.",
  spoiler: "Das heutige Tagesrätsel kann nicht gezeigt werden.",
  startingSoon: "Gleich geht’s los",
  startsIn: (seconds) => `Start in ${seconds}`,
  draw: "Unentschieden",
  finished: "Beendet",
  wins: (n) => plural(n, { one: "1 Sieg", other: `${n} Siege` }),
  champion: (name, races) => rich`${name} gewinnt das Best of ${races}`,

  overlay: {
    title: "Stream-Overlay",
    preview: "Live-Vorschau des Overlays",
    subject: "Overlay für",
    wholeEvent: "Das ganze Turnier",
    thisHeat: "Diesen Lauf",
    withoutKey: "Die Vorschau enthält deine Live-Gitter. Die Adresse zeigt nur, was auch das Publikum sieht.",
    rows: "Gezeigte Plätze",
    theme: "Design",
    themes: { auto: "System", light: "Hell", dark: "Dunkel" },
    background: "Hintergrund",
    backgrounds: { clear: "Ohne", solid: "Deckend", green: "Grün" },
    show: "Anzeigen",
    parts: { clock: "Uhr", boards: "Gitter", score: "Spielstand" },
    howTo:
      "Füge diese Adresse in deiner Streaming-Software als Browserquelle hinzu. Sie folgt den Rennen von selbst.",
    address: "Overlay-Adresse",
  },
};
