export const defaultsSentences = {
  room: (code: string) => `Room ${code}`,
  costOfGivingUp: "You cannot return to this puzzle.",
  race: "Race",
  start: "Start",
  startsSoon: "The race starts soon.",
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
};

export const dailySentences = {
  ranked: "Ranked",
  unranked: "Unranked",
  daily: (number: number) => `Daily #${number}`,
  unrankedDaily: (number: number) => `Daily #${number}, unranked`,
  weekly: (number: number) => `Weekly #${number}`,
  unrankedWeekly: (number: number) => `Weekly #${number}, unranked`,
  costOfGivingUpRanked:
    "This is your one attempt today. You will have no time on the leaderboard, and no day for your streak.",
  costOfGivingUpWeekly:
    "This is your one attempt this week. You will have no time on the leaderboard, and no week for your streak.",
  costOfGivingUpUnranked: "You can start this puzzle again from the archive.",
  seeLeaderboard: "See the leaderboard",
};

export const heatSentences = {
  costOfGivingUp: "You cannot return to this puzzle, and you score nothing for it. You stay in the event.",
  eventRound: "Round of an event",
  numberedRound: (number: number) => `Round ${number} of an event`,
};

export const sprintSentences = {
  costOfGivingUp: "You keep your score, but you cannot go on with this sprint.",
  alone: "Solo sprint",
  sprintOf: (racers: number) => `Sprint of ${racers}`,
};
