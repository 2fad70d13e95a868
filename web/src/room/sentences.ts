import type { Slot } from "../text/catalogue";
import { catalogue, rich } from "../text/catalogue";

export const t = catalogue({
  connection: "Connection",
  connecting: "Connecting…",
  connected: "Connected",
  reconnecting: "Reconnecting…",
  disconnected: "Disconnected",
  connectionLost: "Connection lost.",
  obstacles: {
    store: "The server cannot save just now.",
    cookies: "To take a seat, your browser must allow cookies from this site.",
    proxy:
      "The server answers, but a proxy or firewall on the way blocks WebSockets. Try another network. If you run this server, have its proxy pass on the Upgrade and Connection headers.",
  },
  movesKept: (problem: string) => `${problem} Your moves are kept.`,
  toSend: (moves: number) => `${moves} to send`,
  catchesUp: "This page catches up by itself.",
  tryNow: "Try now",
  commentaryRefused: "This commentator’s link is no longer valid. You are watching as any spectator does.",
  notConnected: "Not connected. Try again in a moment.",

  full: "This room is full",
  fullText: "Stay here to watch the race when it starts. You get a seat as soon as one is free.",
  unreachable: "Cannot reach the room",
  unreachableText: "This page keeps trying.",
  keepsTrying: (problem: string) => `${problem} This page keeps trying.`,
  goHome: "Go to the home page",
  unknownKind: "A new kind of puzzle",
  unknownKindText: "This page is older than the server, and cannot show this race.",
  reload: "Reload",
  otherPlayer: "This browser is now another player",
  otherPlayerText:
    "This seat belongs to the player that it was before. Reload to come to this room as the new one.",
  seatTaken: "This seat is now in another tab",
  seatTakenText: "Carry on there, or bring your seat and your board back here.",
  playHere: "Play here",
  watch: "Watch",
  removed: "The host removed you",
  removedText: "You can still watch this room, but not take a seat.",
  banned: "You cannot race here",
  bannedText: "This server’s operator has banned you. You can still watch.",
  spoiler: "No spoilers",
  spoilerText:
    "This room holds one of today’s puzzles, or this week’s. It opens once you have finished your own attempt, or when its day or week is over.",
  playDailies: "Play today’s dailies",

  makingPuzzle: "Making the puzzle…",
  secondsSoFar: (seconds: number) => `${seconds} s`,
  waitingFor: (host: Slot) => rich`Waiting for ${host} to start.`,
  waitingForHost: "Waiting for the host to start.",
  arrivedLate: "You arrived after the start. You have a seat in the next race.",
  queued: "This room is full, so you are watching. You get a seat when one is free.",
  noSeat: "This race has no seat for you, so you are watching.",
  removedWatching: "The host removed you, so you can only watch.",
  takeSeat: "Take a seat",
  leave: "Leave room",

  callBack: "Call back",
  comeBack: "Come back!",
  yourRoom: (code: string) => `Your room, ${code}`,
  summons: {
    call: (name: Slot) => rich`${name} is calling you back.`,
    rematch: (name: Slot) => rich`${name} wants a rematch.`,
    countdown: () => "A race is about to start in your room.",
    racing: () => "Your race is on, and your clock is running.",
  },
  backToRoom: "Rejoin",
  dismiss: "Dismiss",

  react: "React",
  reactions: "Reactions",
  reactionFeed: "Said in the room",
  /** By the names that the protocol gives them. */
  phrases: {
    hello: "Hello!",
    "good-luck": "Good luck!",
    wow: "Wow!",
    oops: "Oops!",
    "well-played": "Well played!",
    thanks: "Thanks!",
  },
});
