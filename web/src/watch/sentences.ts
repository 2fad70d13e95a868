import { catalogue } from "../text/catalogue";

export const t = catalogue({
  liveNow: "Live now",
  watchOnTv: "Watch the best on TV",
  morePlayers: (n: number) => `and ${n} more`,

  tv: "TV",
  live: "Live",
  reconnecting: "Reconnecting…",
  stayWithRoom: "Stay with this room",
  recentRace: "A recent race",
  recentRaceText: "Nobody is racing in public just now. The next live race takes over by itself.",
  replayFailed: "The replay did not load.",
  nobodyRacing: "Nobody is racing just now",
  nobodyRacingText: "The next public race shows here as soon as it starts. It could be yours.",
  findRace: "Find a race",
  unreachable: "Cannot reach the server",
  keepsTrying: "This page keeps trying.",

  overlayHeading: "Gridrace",
  noSuchRoom: "No such room.",
  spoiler: "Today’s daily cannot be shown.",
  startingSoon: "Starting soon",
  startsIn: (seconds: number) => `Starts in ${seconds}`,
  draw: "A draw",
  finished: "Finished",
});
