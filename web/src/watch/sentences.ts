import type { Slot } from "../text/catalogue";
import { rich } from "../text/catalogue";
import { dateAndTime } from "../text/intl";
import { plural } from "../text/plural";

export const t = {
  liveNow: "Live now",
  watchOnTv: "Watch the best on TV",
  morePlayers: (n: number) => `and ${n} more`,

  tv: "TV",
  live: "Live",
  reconnecting: "Reconnecting…",
  stayWithRoom: "Stay with this room",
  onAir: "On air",
  ratedInProgress: (n: number) =>
    plural(n, { one: "1 rated race in progress", other: `${n} rated races in progress` }),
  replay: "Replay",
  replayOfRated: "Replay of a rated race",
  replayOfRecent: "Replay of a recent race",
  racedAt: (at: number) => `Raced on ${dateAndTime(at)}, and shown at its real pace.`,
  loadingReplay: "Loading a replay…",
  play: "Play",
  pause: "Pause",
  skip: "Next race",
  reviewRace: "Review this race",
  nobodyRacing: "Nobody is racing just now",
  nobodyRacingText: "The next public race shows here as soon as it starts. It could be yours.",
  findRace: "Find a race",
  unreachable: "Cannot reach the server",
  keepsTrying: "This page keeps trying.",

  overlayHeading: "Gridrace",
  signedOut: "This device was signed out. Reload to go on.",
  noSuchRoom: "No such room.",
  spoiler: "Today’s daily cannot be shown.",
  startingSoon: "Starting soon",
  startsIn: (seconds: number) => `Starts in ${seconds}`,
  draw: "A draw",
  finished: "Finished",
  wins: (n: number) => plural(n, { one: "1 win", other: `${n} wins` }),
  champion: (name: Slot, races: number) => rich`${name} takes the best of ${races}`,

  /** The dialog that offers an overlay. */
  overlay: {
    title: "Stream overlay",
    preview: "A live preview of the overlay",
    subject: "Overlay of",
    wholeEvent: "The whole event",
    thisHeat: "This heat",
    withoutKey: "This preview has your live boards. The address shows only what any spectator sees.",
    rows: "Players shown",
    theme: "Theme",
    themes: { auto: "System", light: "Light", dark: "Dark" },
    background: "Background",
    backgrounds: { clear: "Clear", solid: "Solid", green: "Green" },
    show: "Show",
    parts: { clock: "Clock", boards: "Boards", score: "Score" },
    howTo: "Add this address to your streaming software as a browser source. It follows the races by itself.",
    address: "Overlay address",
  },
};
