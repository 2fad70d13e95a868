import type * as english from "../../../src/modes/sentences";

const noReturn = "Du kannst nicht zu diesem Rätsel zurück";

export const defaultsSentences: typeof english.defaultsSentences = {
  room: (code) => `Raum ${code}`,
  costOfGivingUp: `${noReturn}.`,
  race: "Rennen",
  start: "Start",
  startsSoon: "Das Rennen startet gleich.",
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
};

export const dailySentences: typeof english.dailySentences = {
  ranked: "Gewertet",
  unranked: "Ungewertet",
  daily: (number) => `Tagesrätsel Nr. ${number}`,
  unrankedDaily: (number) => `Tagesrätsel Nr. ${number}, ungewertet`,
  weekly: (number) => `Wochenrätsel Nr. ${number}`,
  unrankedWeekly: (number) => `Wochenrätsel Nr. ${number}, ungewertet`,
  costOfGivingUpRanked:
    "Das ist heute dein einziger Versuch. Du bekommst keine Zeit in der Rangliste, und der Tag zählt nicht für deine Serie.",
  costOfGivingUpWeekly:
    "Das ist diese Woche dein einziger Versuch. Du bekommst keine Zeit in der Rangliste, und die Woche zählt nicht für deine Serie.",
  costOfGivingUpUnranked: "Im Archiv kannst du dieses Rätsel neu starten.",
  seeLeaderboard: "Zur Rangliste",
};

export const heatSentences: typeof english.heatSentences = {
  costOfGivingUp: `${noReturn} und bekommst dafür keine Punkte. Im Turnier bleibst du.`,
  eventRound: "Turnierrunde",
  numberedRound: (number) => `Turnierrunde ${number}`,
};

export const sprintSentences: typeof english.sprintSentences = {
  costOfGivingUp: "Du behältst dein Ergebnis, kannst diesen Sprint aber nicht fortsetzen.",
  alone: "Solo-Sprint",
  sprintOf: (racers) => `${racers}er-Sprint`,
};
