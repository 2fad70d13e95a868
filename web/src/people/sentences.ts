import type { Slot, Wrap } from "../text/catalogue";
import { rich } from "../text/catalogue";
import { ordinal } from "../text/format";
import { date } from "../text/intl";
import { plural } from "../text/plural";
import type { Point } from "../wire";

const notMerged =
  "The two are not merged, and there is no way back unless that player has a passkey, a code or another device.";

export const t = {
  profile: "Profile",
  yourGroups: "Your groups",
  ownProfile: "Your profile. Only you see your private races here.",
  otherProfile: "Player profile",
  noSuchPlayer: "No such player",
  noSuchPlayerText: "The link may be mistyped, or they have deleted their data.",

  streaks: "Daily streaks",
  noStreaks: "No daily solved yet.",
  dailiesSolved: (n: number) => `${n} solved`,
  bestStreak: (days: number) => `best ${days}`,
  bestTimes: "Best times",
  noBestTimes: "None yet. A best time is a solve of a fresh puzzle without hints.",
  pastRaces: "Past races",
  noRaces: "No races yet.",
  openRace: "Open a race for its replay and review.",
  showAll: (races: number) => `Show all ${races}`,
  showFewer: "Show fewer",
  importedPuzzle: (puzzle: string) => `${puzzle} imported`,
  gaveUp: "Gave up",
  unfinished: "Unfinished",
  stillPlaying: "Still playing",
  forfeited: "Forfeited",
  draw: "Draw",
  outlasted: "Won unsolved",
  voided: "Voided",
  placeOf: (place: number, racers: number) => `${ordinal(place)} of ${racers}`,
  date,

  noRating: (link: Wrap) =>
    rich`No ${link("rating")} yet. It comes with the first quick match against a person.`,
  ratingOf: (puzzle: string) => `${puzzle} rating`,
  rating: "Rating",
  provisionalRating: "Provisional rating",
  matches: "Matches",
  chartTick: (at: number, style: Intl.DateTimeFormatOptions) => date(at, style),
  chart: (first: Point, last: Point, lowest: number, highest: number) =>
    `Rating over time: from ${first.rating} on ${date(first.at)} to ${last.rating} on ${date(last.at)}. Lowest ${lowest}, highest ${highest}.`,

  ratings: "Ratings",
  ratingsOf: (puzzle: string) => `${puzzle} ratings`,
  ratingsText: "Won and lost in quick matches between people.",
  puzzles: "Puzzles",
  yourPlace: "Your place",
  yourRating: "Your rating",
  rankOf: (total: number) => `Rank of ${total}`,
  youAreUnrated: "You have no rating for this puzzle yet. One match gives you one.",
  findRival: "Find a rival",
  ratingMethod: (link: Wrap) =>
    rich`Everyone starts at 1500, and ratings move by the Glicko-2 method. Races against bots and in private rooms are unrated. Your history is on ${link("your profile")}.`,
  provisional: "provisional",
  yourProvisionalRating: "Your rating, provisional",
  provisionalHelp: "A provisional rating rests on too few recent matches, and ranks below all the others.",
  nobodyRated: "Nobody is rated yet.",

  identity: "Your identity",
  changesAreFor: (name: Slot) => rich`Changes made here are for ${name}.`,
  downloadData: "Download my data",
  copyProfileLink: "Copy profile link",
  deleteData: "Delete my data",
  deleteQuestion: "Delete your data for good?",
  whoIsDeleted: (name: Slot) => rich`This deletes the player ${name}.`,
  confirmDelete: "Delete",
  cancelDelete: "Keep it",
  whatGoes: (bold: Wrap) =>
    rich`${bold("What goes:")} your name, ratings, streaks, best times, list of races, leaderboard places, passkeys and recovery code, on every device, and the moves saved in this browser.`,
  whatStays: (bold: Wrap) =>
    rich`${bold("What stays:")} your moves in replays, under “Former player”, and this browser’s settings. Rooms that you sat in show your name until they expire, a day after their last use.`,
  deleted: "Your data is deleted",
  deletedText: "If you play again, you start as a new guest.",

  useElsewhere: "Use on another device",
  oneTimeLink: "One-time link",
  transferHelp: (timeLeft: Slot) =>
    rich`Open this link there. It works once, within ${timeLeft}. Keep it to yourself: whoever opens it can play as you and delete your data.`,
  transferExpired: "This link has expired. Close this and make a new one.",

  useThisDevice: "Use this device",
  claimQuestion: "Switch to the player from your other device?",
  claimText:
    "This browser takes on that player’s name, ratings and streaks. Go on only if you made the link yourself.",
  replacesGuest: `It replaces the guest, who plays here now. ${notMerged}`,
  replacesPlayer: (name: Slot, races: number) => {
    if (races === 0) return rich`It replaces ${name}, who plays here now and has no races to lose.`;
    return plural(races, {
      one: rich`It replaces ${name}, who plays here now and has 1 race on record. ${notMerged}`,
      other: rich`It replaces ${name}, who plays here now and has ${races} races on record. ${notMerged}`,
    });
  },
  replacesAnother:
    "Nothing was changed, because this browser has become another player. Check whom it replaces now.",
  cancel: "Cancel",
  switchPlayer: "Switch player",
  linkIncomplete: "This link is incomplete",
  linkIncompleteText: "Its last part, after the #, is missing.",
  linkSpent: "This link has been used or has expired",
  linkSpentText: "A link works once, and only for a few minutes. Nothing has changed in this browser.",
  makeNewLink: (problem: string) => `${problem} Make a new link from your profile on the other device.`,
  seeWhoPlays: "See who is playing here",
};
