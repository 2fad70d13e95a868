import type { Slot } from "../text/catalogue";
import { catalogue, rich } from "../text/catalogue";

export const t = catalogue({
  makingPuzzle: "Making the puzzle…",
  raceGhost: "Race the ghost",
  inviteRivals: "Invite your rivals",
  startsSoon: "The race starts soon",
  firstRaceGhost: (name: Slot) =>
    rich`The first race is against a ghost: ${name}’s run on this very puzzle, move for move. It is unrated.`,
  firstRaceImported:
    "The first race is on an imported puzzle with exactly one solution. Rematches get new puzzles.",
  howToPlay: "How to play",
  start: "Start",

  roomCode: (spelledOut: string) => `Room code ${spelledOut}`,
  inviteLink: "Invite link",
  watchLink: "Watch link",
  share: "Share",
  shareTitle: "Gridrace",
  shareText: "Race me on a logic puzzle.",
  showQrCode: "Show QR code",
  scanToJoin: "Scan to join",
  qrCodeFailed: "The QR code did not load. Reload the page, or copy the link.",

  players: "Players",
  away: "away",
  host: "Host",
  remove: "Remove",
  removeNamed: (name: string) => `Remove ${name}`,
  removeQuestion: "Remove this player?",
  removeWarning: (name: Slot) => rich`${name} will be able to watch this room, but not to take a seat again.`,
  keep: "Keep",
  addBot: "Add a bot",
  /** In the order of the server's strengths, which count from 1. */
  bots: [
    { name: "Tortoise", pace: "Gentle" },
    { name: "Badger", pace: "Steady" },
    { name: "Fox", pace: "Quick" },
    { name: "Falcon", pace: "Fierce" },
  ],

  names: (names: Slot[], more: number) => {
    const list = names.map((name, i) => (i > 0 ? rich`, ${name}` : name));
    return more > 0 ? rich`${list} and ${more} more` : list;
  },
  upForRematch: (names: Slot) => rich`Up for a rematch: ${names}`,
  joiningNext: (names: Slot) => rich`Joining the next race: ${names}`,
  newSeries: "New series",
  rematch: "Rematch",
  askForRematch: "Ask for a rematch",
  rematchRequested: "Rematch requested",
  next: (puzzle: string) => `Next: ${puzzle}`,
  changeSettings: "Change settings",
  invite: "Invite",
});
