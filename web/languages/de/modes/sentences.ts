import type * as english from "../../../src/modes/sentences";

const noReturn = "Du kannst nicht zu diesem Rätsel zurück";

export const defaultsSentences: typeof english.defaultsSentences = {
  room: (code) => `Raum ${code}`,
  costOfGivingUp: `${noReturn}.`,
  race: "Rennen",
  start: "Start",
  startsSoon: "Das Rennen startet gleich.",
  boardsHidden: "Der Host verbirgt die Gitter bis zum Ende des Rennens.",
};

export const privateRoomSentences: typeof english.privateRoomSentences = {
  bestOf: (races) => `Best of ${races}`,
  costOfGivingUp: `${noReturn}, bist aber beim nächsten wieder dabei.`,
  privateRace: "Privates Rennen",
  raceOf: (racers) => `${racers}er-Rennen`,
  practice: "Training",
};

export const matchSentences: typeof english.matchSentences = {
  rated: "Gewertet",
  unrated: "Ungewertet",
  costOfGivingUp: `${noReturn}, bist aber beim nächsten wieder dabei.`,
  ratedMatch: "Gewertetes Spiel",
  unratedMatch: "Ungewertetes Spiel",
  quickMatch: "Schnelles Spiel",
  boardsHidden:
    "Die Gitter bleiben verborgen, bis dieses gewertete Rennen entschieden ist: Wer mitspielt, könnte auch zuschauen.",
};

export const dailySentences: typeof english.dailySentences = {
  ranked: "Gewertet",
  unranked: "Ungewertet",
  costOfGivingUpUnranked: "Im Archiv kannst du dieses Rätsel neu starten.",
  seeLeaderboard: "Zur Rangliste",
};

export const heatSentences: typeof english.heatSentences = {
  costOfGivingUp: `${noReturn} und bekommst dafür keine Punkte. Im Turnier bleibst du.`,
  eventRound: "Turnierrunde",
  numberedRound: (number) => `Turnierrunde ${number}`,
  boardsHidden: "Die Gitter bleiben bis zum Ende der Runde verborgen: Wer mitspielt, könnte auch zuschauen.",
};

export const sprintSentences: typeof english.sprintSentences = {
  costOfGivingUp: "Du behältst dein Ergebnis, kannst diesen Sprint aber nicht fortsetzen.",
  alone: "Solo-Sprint",
  sprintOf: (racers) => `${racers}er-Sprint`,
  boardsHidden: "Die Gitter bleiben bis zum Schluss verborgen, denn sie würden die nächsten Rätsel verraten.",
};
