import type * as english from "../../../src/modes/sentences";

export const defaultsSentences: typeof english.defaultsSentences = {
  room: (code) => `Sala ${code}`,
  costOfGivingUp: "No podrás volver a este puzle.",
  race: "Carrera",
  start: "Empezar",
  startsSoon: "La carrera empieza pronto.",
  boardsHidden: "Quien dirige la sala oculta los tableros hasta el final de la carrera.",
};

export const privateRoomSentences: typeof english.privateRoomSentences = {
  bestOf: (races) => `Al mejor de ${races}`,
  costOfGivingUp: "No podrás volver a este puzle, pero conservas tu plaza para el siguiente.",
  privateRace: "Carrera privada",
  raceOf: (racers) => `Carrera entre ${racers}`,
  practice: "Práctica",
};

export const matchSentences: typeof english.matchSentences = {
  rated: "Puntuable",
  unrated: "No puntúa",
  costOfGivingUp: "No podrás volver a este puzle, pero conservas tu plaza para el siguiente.",
  ratedMatch: "Partida puntuable",
  unratedMatch: "Partida no puntuable",
  quickMatch: "Partida rápida",
  boardsHidden:
    "Los tableros se ocultan hasta que se decida esta carrera puntuable, porque alguien podría competir y mirar a la vez.",
};

export const dailySentences: typeof english.dailySentences = {
  ranked: "Oficial",
  unranked: "No oficial",
  costOfGivingUpUnranked: "Puedes volver a empezar este puzle desde el archivo.",
  seeLeaderboard: "Ver la clasificación",
};

export const heatSentences: typeof english.heatSentences = {
  costOfGivingUp: "No podrás volver a este puzle ni sumarás puntos por él. Sigues en el evento.",
  eventRound: "Ronda de un evento",
  numberedRound: (number) => `Ronda ${number} de un evento`,
  boardsHidden:
    "Los tableros se ocultan hasta el final de la ronda, porque alguien podría competir y mirar a la vez.",
};

export const sprintSentences: typeof english.sprintSentences = {
  costOfGivingUp: "Conservas tu resultado, pero no podrás seguir con este sprint.",
  alone: "Sprint en solitario",
  sprintOf: (racers) => `Sprint entre ${racers}`,
  boardsHidden: "Los tableros se ocultan hasta el final, porque revelarían los puzles siguientes.",
};
