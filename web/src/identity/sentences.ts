import type { Slot, Wrap } from "../text/catalogue";
import { rich } from "../text/catalogue";
import { date, dateAndTime } from "../text/intl";
import { plural } from "../text/plural";
import type { Agent } from "../wire";

export const t = {
  remove: "Remove",
  agent: ({ browser, system }: Agent) =>
    browser && system ? `${browser} on ${system}` : (browser ?? system ?? "Unknown device"),

  chooseName: "Your name on the leaderboard",
  nameIsMadeUp: (name: Slot) => rich`${name} is a made-up name. Keep it, or type your own.`,
  playedBefore: (link: Wrap) => rich`Played here before? ${link("Sign in")}.`,
  notYou: (link: Wrap) => rich`Not you? ${link("Sign in")}.`,

  keep: "Keep your player",
  unprotected:
    "Only a cookie knows who you are, so clearing this browser would lose your streaks and ratings. A passkey or a code brings them back, with no email or password.",
  protected: "You can sign in on any device, and your player never expires.",
  passkey: "Passkey",
  passkeyHelp: "Sign in with your fingerprint, face or screen lock.",
  addPasskey: "Add a passkey",
  passkeyFrom: (agent: string) => `Passkey from ${agent}`,
  added: (at: number) => `Added ${date(at)}`,
  lastUsed: (at: number) => `last used ${date(at)}`,
  passkeyLimit: (max: number) => `You have ${max} passkeys, which is the limit.`,
  removeNamed: (name: string) => `Remove: ${name}`,
  removePasskey: "Remove this passkey?",
  removePasskeyText: "It will no longer sign you in. You can also delete it from your password manager.",
  lastWayIn: "It is your last way to sign in again. Without one, your player expires after 180 days unused.",
  needsHttps: "Passkeys work only at an address that starts with https.",
  needsDomain: "Passkeys do not work at a numeric address like this one.",
  needsBrowser: "Passkeys need a newer browser than this one.",
  passkeyCancelled: "No passkey was used. It was cancelled, or this device has none to offer.",
  passkeyExists: "This device already has a passkey for you.",
  passkeyFailed: "This browser could not use a passkey here. Try a recovery code.",

  recoveryCode: "Recovery code",
  codeHelp: "24 characters to keep somewhere safe.",
  codeMade: (at: number) => `Made ${date(at)}`,
  makeCode: "Get a recovery code",
  replace: "Replace",
  replaceCode: "Replace your recovery code?",
  replaceCodeText: "The one that you have stops working at once.",
  removeCode: "Remove your recovery code?",
  removeCodeText: "It will no longer sign you in.",
  yourCode: "Your recovery code",
  shownOnce: (bold: Wrap) =>
    rich`${bold("This is the only time that it is shown.")} Keep it to yourself: whoever has it can play as you and delete your data.`,
  copy: "Copy",
  saveFile: "Save as a file",
  codeFile: (name: string, code: string, link: string) =>
    `Gridrace recovery code for ${name}\n\n${code}\n\nEnter it at ${link}\nIt works until you replace it.\n`,

  offerStreak: (days: number) => `Keep your ${days}-day streak safe`,
  offerRating: (rating: number) => `Keep your rating of ${rating} safe`,
  offerText: "Clearing this browser would lose it. A passkey or a code brings it back.",
  noThanks: "No thanks",
  offerTaken: (link: Wrap) => rich`It is safe now. Your ways to sign in are on ${link("your profile")}.`,

  devices: "Devices",
  thisDevice: "This device",
  lastSeen: (at: number) => `Last seen ${dateAndTime(at)}`,
  signOut: "Sign out",
  signOutNamed: (name: string) => `Sign out: ${name}`,
  signOutQuestion: (name: string) => `Sign out ${name}?`,
  signOutText: "It leaves any race that it is in, and its one-time links stop working.",
  signOutHere: "Sign out of this device?",
  signOutHereText: "You will need your passkey or your recovery code to come back.",
  signOutOthers: "Sign out all others",
  signOutOthersQuestion: "Sign out all other devices?",
  signOutOthersText:
    "They leave any race that they are in, and their one-time links stop working. If a stranger had one of them, also replace your recovery code and check your passkeys.",
  deviceSignedOut: (name: string) => `${name} is signed out.`,
  othersSignedOut: "All other devices are signed out.",

  signIn: "Sign in",
  signInText: "Bring your name, streaks and ratings to this browser.",
  withPasskey: "Sign in with a passkey",
  withCode: "Sign in with the code",
  codeMissing: "Type or paste your recovery code first.",
  noCredentials:
    "Have neither? On a device where you are still signed in, open your profile and press “Use on another device”.",
  replaces: (name: Slot, races: number) =>
    plural(races, {
      one: rich`Signing in replaces ${name}, who plays here now and has 1 race on record.`,
      other: rich`Signing in replaces ${name}, who plays here now and has ${races} races on record.`,
    }),
  replacesMember: (name: Slot) =>
    rich`Signing in replaces ${name}, who plays here now and is in a group or an event.`,
  notMerged: (link: Wrap) =>
    rich`The two are not merged. To come back to this one, first ${link("get a passkey or a code")} for it.`,
  replaceQuestion: "Replace the player in this browser?",
  noWayBack: "They have no passkey or code, so there is no way back unless they are on another device too.",
  switchPlayer: "Switch player",
};
