import { rich, type Slot } from "../text/catalogue";
import { dateAndTime } from "../text/intl";
import type { Verb } from "../wire";

type Deed = (who: Slot, whom: Slot) => Slot;

export const t = {
  reportName: "Report name",
  reportResult: "Report result",
  reportText: "A moderator will look at it. The player is not told who reported them.",
  whatIsWrong: "What is wrong?",
  reasons: {
    offensive: "It is offensive",
    impersonation: "It poses as someone else",
    personal: "It gives away personal details",
    script: "A program played it",
    help: "They had help, or had seen the puzzle",
    collusion: "The rival lost on purpose",
  } as Record<string, string>,
  send: "Send report",
  sent: "Thank you. Your report is with the moderators.",

  privacyLink: "Privacy: what is kept",
  nameLocked: "A moderator chose your name, so you cannot change it.",
  youAreBanned: "You have been banned from racing on this server. You can still watch.",

  moderation: "Moderation",
  moderationText:
    "Nothing happens to a player until a person decides. Whatever you do is logged, and can be undone.",
  moderatorsOnly: "For moderators",
  moderatorsOnlyText: "This page is for the moderators whom the site’s operator has appointed.",
  queue: "Reports and suspects",
  log: "Log",
  emptyQueue: "Nothing is waiting.",
  emptyLog: "Nothing has been done yet.",
  pages: "Pages",
  newer: "Newer",
  older: "Older",
  range: (first: number, last: number, total: number) => `${first}–${last} of ${total}`,
  when: (at: number) => dateAndTime(at),

  subjects: { name: "Reported name", result: "Reported result", suspect: "Suspect" },
  banned: "Banned",
  formerPlayer: "Former player",
  reportedAs: (name: Slot) => rich`They were called “${name}” when it was reported.`,
  times: (n: number) => `× ${n}`,
  rated: "Rated or ranked",
  tooFast: (moves: number, time: string) => `${moves} moves in ${time}: too fast to count.`,
  burst: (moves: number, burst: string, whole: string) =>
    `A run of ${whole} with no mistake, and ${moves} of its moves within ${burst}.`,
  burstCaution: "Moves made offline also arrive all at once, so look at their other races too.",
  rhythm: "When the moves were made",
  currentPuzzle:
    "This puzzle is still open. Its replay shows once you have played it, or when its day or week ends.",
  replay: "Replay",
  dismiss: "Dismiss",
  void: "Void result",
  ban: "Ban",
  rename: "Rename",
  newName: "New name",
  madeUpName: "Leave it empty for a made-up name",
  renameAndLock: "Rename and lock",
  done: "Done. You can undo it from the log.",

  operator: "The operator",
  deeds: {
    ban: (who, whom) => rich`${who} banned ${whom}`,
    unban: (who, whom) => rich`${who} lifted the ban on ${whom}`,
    void: (who, whom) => rich`${who} voided a result of ${whom}`,
    restore: (who, whom) => rich`${who} restored a result of ${whom}`,
    rename: (who, whom) => rich`${who} renamed ${whom}`,
    lock: (who, whom) => rich`${who} locked the name of ${whom}`,
    unlock: (who, whom) => rich`${who} unlocked the name of ${whom}`,
    dismiss: (who, whom) => rich`${who} dismissed a case about ${whom}`,
    reopen: (who, whom) => rich`${who} reopened a case about ${whom}`,
    appoint: (who, whom) => rich`${who} made ${whom} a moderator`,
    unappoint: (who, whom) => rich`${who} dismissed ${whom} as a moderator`,
  } satisfies Record<Verb, Deed>,
  renamed: (from: Slot, to: Slot) => rich`From “${from}” to “${to}”`,
  anUndo: "Undoes an earlier action",
  failed: "Did not finish",
  undone: "Undone",
  undo: "Undo",
};
