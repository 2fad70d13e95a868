import type * as english from "../../../src/race/sentences";
import { rich } from "../../../src/text/catalogue";

const tooFast = "ist schneller, als dieser Server einem Menschen zutraut. Sie kommt in keine Rangliste";

export const t: typeof english.t = {
  room: (code) => `Raum ${code}`,
  countdown: "Countdown",
  go: "Los",
  ofLimit: (limit) => `von ${limit}`,
  zen: "Zen",
  zenWithKey: "Zen (Z)",
  leaveZen: "Zen beenden",
  untimed: "Ohne Uhr",
  players: "Im Rennen",

  giveUp: "Aufgeben",
  giveUpQuestion: "Dieses Rennen aufgeben?",
  giveUpRated: "Das Rennen ist gewertet: Aufgeben zählt als Niederlage, und dein Rating sinkt.",
  giveUpUnearned:
    "Dein Gegenüber ist raus, also gewinnst du. Punkte gibt es aber nur, wenn du das Rätsel löst.",
  keepSolving: "Weiterrätseln",
  leaveQuestion: "Dieses gewertete Rennen verlassen?",
  leaveWarning: "Das zählt als Niederlage, und dein Rating sinkt.",
  leave: "Verlassen",
  stay: "Bleiben",

  rated: {
    offline: (time) => rich`Du bist offline. Noch ${time}, dann verlierst du.`,
    offlineSpoken: (grace) =>
      `Du bist offline. Nach ${grace} ohne Verbindung verlierst du dieses gewertete Rennen.`,
    offlineTooLong: "Noch offline. Das Rennen ist evtl. verloren.",
    rivalAway: (time) => rich`Dein Gegenüber ist weg und verliert in ${time}.`,
    rivalForfeited: "Sieg kampflos. Für Punkte musst du lösen.",
    rivalStopped: "Dein Gegenüber ist raus. Für Punkte musst du lösen.",
    lost: "Rennen verloren. Spiel ruhig weiter.",
    lostPoints: (change) => rich`Rennen verloren (${change}). Spiel ruhig weiter.`,
  },

  boards: {
    delayed: (delay) => `Die Gitter sind um ${delay} verzögert. Uhr und Fortschritt sind live.`,
    commentator: "Kommentar-Ansicht: Diese Gitter sind live. Zeige sie niemandem, der mitspielt.",
  },
  thePuzzle: "Das Rätsel",
  watchingLive: "Du schaust live zu",
  youGaveUp: "Du hast aufgegeben",
  wins: (name) => rich`${name} gewinnt`,
  youForfeited: "Du warst zu lange weg",
  draw: "Unentschieden",
  sharedFirst: "Der erste Platz ist geteilt.",
  nobodyWon: "Niemand hat es gelöst, und niemand gewinnt.",
  allUnsolved: "Niemand hat es gelöst.",
  solvedAlone: (name) => rich`${name} hat es gelöst`,
  nobodySolved: "Niemand hat es gelöst",
  notSolved: "Nicht gelöst",
  youOutlasted: "Du hast länger durchgehalten und gewinnst.",
  outlasted: (name) => rich`${name} hat länger durchgehalten und gewinnt.`,
  youSolved: "Gelöst!",
  youWin: "Gewonnen!",
  youTied: "Unentschieden!",
  youCame: (place) => `Platz ${place} für dich`,
  placeSoFar: (place) => `Bisher Platz ${place}`,
  aheadOf: (gap, name) => rich`${gap} vor ${name}`,
  behind: (gap, name) => rich`${gap} hinter ${name}`,
  withHints: (hints) => `Mit ${hints}`,
  timeLeft: "übrig",
  youWereTooFast: (unratesRace) =>
    unratesRace ? `Deine Zeit ${tooFast}, und das Rennen ist ungewertet.` : `Deine Zeit ${tooFast}.`,
  wasTooFast: (name, unratesRace) =>
    unratesRace
      ? rich`Die Zeit von ${name} ${tooFast}, und das Rennen ist ungewertet.`
      : rich`Die Zeit von ${name} ${tooFast}.`,
  newRating: (rating, change) => rich`Dein Rating ist jetzt ${rating} ${change}`,
  sameRating: (rating) => rich`Dein Rating bleibt bei ${rating}`,
  youWereAway: (grace) => `Du warst ${grace} offline. Damit ist ein gewertetes Rennen verloren.`,
  wasAway: (name, grace) => rich`${name} war ${grace} weg und hat kampflos verloren.`,
  noPoints: {
    unsolved: "Ein Sieg bringt nur Punkte, wenn du das Rätsel löst.",
    unsolvedDraw: "Ein Unentschieden ändert dein Rating nur, wenn du das Rätsel löst.",
    rivalGone: "Dieser Sieg bringt keine Punkte: Das Profil deines Gegenübers wurde gelöscht oder gesperrt.",
    farAheadOrRivalGone:
      "Dieser Sieg bringt keine Punkte: Dein Gegenüber liegt im Rating zu weit unter dir, oder das Profil wurde gelöscht oder gesperrt.",
  },

  results: "Ergebnisse",
  review: "Zur Analyse",
  openPuzzle: "Auf puzz.link öffnen",
  copyPuzzleLink: "Rätsel-Link kopieren",
  score: "Spielstand",
  sprintsWon: "Gewonnene Sprints",
  bestOf: (races) => `Best of ${races}`,
  champion: (name, races) => rich`${name} gewinnt das Best of ${races}`,

  raceNews: "Rennverlauf",
  news: {
    getReady: "Mach dich bereit.",
    begun: "Los! Das Rennen läuft.",
    quarterDone: (name) => `${name} hat ein Viertel geschafft.`,
    halfDone: (name) => `${name} hat die Hälfte geschafft.`,
    threeQuartersDone: (name) => `${name} hat drei Viertel geschafft.`,
    youStopped: "Du hast aufgehört.",
    stopped: (name) => `${name} hat aufgehört.`,
    youForfeited: "Du warst zu lange weg und hast kampflos verloren.",
    forfeited: (name) => `${name} war zu lange weg und hat kampflos verloren.`,
    removed: (name) => `${name} wurde entfernt.`,
    forfeitsIn: (name, time) => `${name} ist weg und verliert in ${time} kampflos.`,
    back: (name) => `${name} ist zurück.`,
    solveForPoints: "Löse das Rätsel, um die Punkte zu bekommen.",
    lost: "Du hast dieses Rennen verloren und kannst weiterspielen.",
    youSolved: (time) => `Du hast es in ${time} gelöst.`,
    solved: (name, time) => `${name} hat es in ${time} gelöst.`,
    draw: "Das Rennen ist vorbei. Es endet unentschieden.",
    youFinished: (place, time) => `Du bist mit ${time} auf Platz ${place}.`,
    finished: (name, place, time) => `${name} ist mit ${time} auf Platz ${place}.`,
    over: "Das Rennen ist vorbei.",
    wonBy: (name) => `Das Rennen ist vorbei. Platz 1 geht an ${name}.`,
  },
};
