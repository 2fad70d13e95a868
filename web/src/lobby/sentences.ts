import type { Slot } from "../text/catalogue";
import { rich } from "../text/catalogue";
import { plural } from "../text/plural";

export const t = {
  raceGhost: "Race the ghost",
  inviteRacers: "Invite the racers",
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
  host: "Host",
  hostNotRacing: "Host, not racing",
  nobodyYet: "Racers show here as they join.",
  standIn: "Stand-in host",
  standingInFor: (owner: Slot) => rich`You are host until ${owner} is back.`,
  standingIn: "You are host until the room’s owner is back.",
  makeHost: "Make host",
  makeHostNamed: (name: string) => `Make ${name} host`,
  makeHostQuestion: "Hand the room over?",
  makeHostWarning: (name: Slot) =>
    rich`${name} will start the races and choose the settings, instead of you.`,
  stayHost: "Stay host",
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
  areAway: (names: Slot, n: number) =>
    plural(n, { one: rich`${names} is away.`, other: rich`${names} are away.` }),
  startWithoutQuestion: "Start without everyone?",
  startWithoutWarning: (names: Slot, n: number) =>
    plural(n, {
      one: rich`${names} is away, and the race will not wait for them.`,
      other: rich`${names} are away, and the race will not wait for them.`,
    }),
  startAnyway: "Start anyway",
  wait: "Wait",
  resetScoreQuestion: "Start the score again?",
  resetScoreWarning: "Changing the series takes everyone’s wins back to 0.",
  resetScore: "Start again",
  keepScore: "Keep the score",
  newSprint: "Sprint again",
  sprintRules:
    "Solve as many as you can in three minutes. Everyone gets the same puzzles, and they get harder.",
  newPuzzle: "New puzzle",
  upForRematch: (names: Slot) => rich`Up for a rematch: ${names}`,
  joiningNext: (names: Slot) => rich`Joining the next race: ${names}`,
  newSeries: "New series",
  rematch: "Rematch",
  askForRematch: "Ask for a rematch",
  rematchRequested: "Rematch requested",
  next: (puzzle: string) => `Next: ${puzzle}`,
  changeSettings: "Change settings",
  invite: "Invite",

  commentaryLink: "Commentator’s link",
  commentaryOn: "active",
  commentaryOff: "none",
  commentaryHelp: "Whoever has this link sees the boards live, even if they are delayed or hidden.",
  makeCommentary: "Make the link",
  revokeCommentary: "Revoke the link",
  openCommentary: "Open commentator’s view",
  commentated: "A commentator can see the boards live.",
  endRace: "End the race",
  endRaceQuestion: "End the race now?",
  endRaceWarning: (n: number) =>
    plural(n, {
      one: "One racer is still solving, and will be left unfinished.",
      other: `${n} racers are still solving, and will be left unfinished.`,
    }),
  endNow: "End it now",
  letThemRace: "Let them race",
};
