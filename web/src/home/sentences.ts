import type { Wrap } from "../text/catalogue";
import { rich } from "../text/catalogue";
import { plural } from "../text/plural";

export const t = {
  heading: (emphasis: Wrap) => rich`One puzzle. ${emphasis("Who solves it first?")}`,
  pitch: "Race a stranger or your friends on a freshly made logic puzzle. No sign-up.",
  practise: "Practise now",
  learn: "Learn the rules",
  sprint: "Sprint",
  sprintText: (kind: string) => `${kind}: as many as you can in three minutes`,
  sprintAlone: "Sprint alone",
  sprintWithFriends: "Sprint with friends",
  quickMatch: "Quick match",
  quickMatchText: "A rival or a bot within 10 seconds",

  yourRaces: (n: number) => plural(n, { one: "Your unfinished race", other: "Your unfinished races" }),
  room: (code: string) => `Room ${code}`,
  eventRound: (round: number) => `Round ${round} of your event`,
  untimed: "untimed",
  minutesLeft: (n: number) => (n === 0 ? "under a minute left" : `${n} min left`),
  resume: "Resume",

  newRace: "New race",
  raceFriends: "Race your friends",
  reachingServer: "Reaching the server…",
  createRoom: "Create a room",
  importPuzzle: "Bring your own puzzle",
  generatePuzzle: "Race on a new puzzle instead",
  checkingPuzzle: "Checking the puzzle…",

  haveCode: "Have a code?",
  typeCode: "Type your code",
  typeCodeHelp: "It is on the big screen, or in your invitation.",
  codeOrLink: "Code or link",
  join: "Join",
  badCode: "Type a room’s six-character code or an event’s eight, or paste its link.",
  makeGroup: (link: Wrap) => rich`${link("Make a group")} to play the dailies against people you know.`,
  runEvent: (link: Wrap) => rich`${link("Run an event")} for a class, a club or a stream.`,
};
