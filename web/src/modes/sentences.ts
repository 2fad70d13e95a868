export const defaultsSentences = {
  room: (code: string) => `Room ${code}`,
  costOfGivingUp: "You cannot return to this puzzle.",
  race: "Race",
  start: "Start",
  startsSoon: "The race starts soon.",
  boardsHidden: "The host keeps boards hidden until the race is over.",
};

export const privateRoomSentences = {
  bestOf: (races: number) => `Best of ${races}`,
  costOfGivingUp: "You cannot return to this puzzle, but you keep your seat for the next one.",
  privateRace: "Private race",
  raceOf: (racers: number) => `Race of ${racers}`,
  practice: "Practice",
};

export const matchSentences = {
  rated: "Rated",
  unrated: "Unrated",
  costOfGivingUp: "You cannot return to this puzzle, but you keep your seat for the next one.",
  ratedMatch: "Rated match",
  unratedMatch: "Unrated match",
  quickMatch: "Quick match",
  boardsHidden: "Boards are hidden until this rated race is decided, since a racer could be watching too.",
};

export const dailySentences = {
  ranked: "Ranked",
  unranked: "Unranked",
  costOfGivingUpUnranked: "You can start this puzzle again from the archive.",
  seeLeaderboard: "See the leaderboard",
};

export const heatSentences = {
  costOfGivingUp: "You cannot return to this puzzle, and you score nothing for it. You stay in the event.",
  eventRound: "Round of an event",
  numberedRound: (number: number) => `Round ${number} of an event`,
  boardsHidden: "Boards are hidden until the round is over, since a racer could be watching too.",
};

export const sprintSentences = {
  costOfGivingUp: "You keep your score, but you cannot go on with this sprint.",
  alone: "Solo sprint",
  sprintOf: (racers: number) => `Sprint of ${racers}`,
  boardsHidden: "Boards are hidden until the end, since they would show a racer the puzzles ahead.",
};
