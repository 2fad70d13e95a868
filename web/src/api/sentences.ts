import type { Slot } from "../text/catalogue";
import { rich } from "../text/catalogue";

export const t = {
  unreachable: "The server cannot be reached. Check your connection, and try again.",
  noAnswer: "The server took too long to answer. Try again in a moment.",
  serverDown: "The server is not available just now. Try again in a moment.",
  serverFault: "Something went wrong on the server. Try again in a moment.",
  intercepted:
    "Something on this network answered in place of the server. Reload the page, and sign in if it asks.",
  tooLarge: "That is too much text to send. Shorten it, and try again.",
  tooOften: "That was too many requests in a short time. Wait a minute, and try again.",
  pageFault: "Something went wrong on this page. Reload it, and try again.",
  noPlayer: "This browser has lost track of your player. Allow cookies for this site, and reload the page.",
  wrongAddress:
    "The server does not allow play from this web address. Ask whoever runs it for the right one.",
  damagedRoom: "This room is damaged and cannot be opened. Make a new one.",
  badRecord: "This puzzle is damaged, or is not one that Gridrace plays. Copy the whole of it again.",

  nowPlaying: (name: Slot) => rich`Nothing was changed, because this browser now plays as ${name}.`,
  goOnAs: (name: Slot) => rich`Go on as ${name}`,
  reload: "Reload",
  loading: "Loading…",
  tryAgainIn: (problem: string, wait: string) => `${problem} Try again in ${wait}.`,
  tryAgain: "Try again",
};
