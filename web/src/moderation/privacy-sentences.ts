import { rich, type Wrap } from "../text/catalogue";
import { plural } from "../text/plural";

const withPlayer = "As long as your player";
const days = (n: number) => plural(n, { one: "1 day", other: `${n} days` });

/** These must stay true to the table of what is stored, in docs/architecture.md. */
export const t = {
  privacy: "Privacy",
  lead: "You play with no sign-up and no email. There are no adverts or trackers, and nothing loads from other sites.",

  kept: "What is kept, and for how long",
  items: (replayDays: number) => [
    {
      what: "Your player",
      detail: "A random id, your name, ratings, streaks, daily times, best times and your last 200 races.",
      time: "180 days after you last come. With a recovery code or a passkey, until you delete it.",
    },
    {
      what: "Leaderboards",
      detail: "Your id with each rating and daily time. The name comes from your player.",
      time: "Until you delete your data",
    },
    {
      what: "Training and sprints",
      detail:
        "Recent times, the dailies that you have practised, the techniques that you stall on, and best scores.",
      time: withPlayer,
    },
    {
      what: "Devices",
      detail: "The kind of browser and system of each, and when it was last used.",
      time: withPlayer,
    },
    {
      what: "Recovery code and passkeys",
      detail:
        "A hash of the code, and each passkey’s public key. Neither can be used to sign in. Also the kind of browser that made each passkey, and when it was last used.",
      time: "Until you remove them",
    },
    {
      what: "Replays",
      detail: "Every move of a race and its time, under your id. Anyone with a replay’s link can watch it.",
      time: replayDays > 0 ? `${days(replayDays)}. Those of events, for good.` : "For good",
    },
    {
      what: "Rooms",
      detail: "Names, moves and reactions.",
      time: "24 hours after the last activity. For the weekly puzzle, until its week ends. A list of its results, with no names, lasts 48 hours.",
    },
    {
      what: "Recent play",
      detail: "Which puzzles you have seen and attempted, and whom you raced today.",
      time: "Up to 30 days",
    },
    {
      what: "Groups",
      detail: "A group’s name, and that you are in it. Only its members see who is in it.",
      time: "Until you leave, or the group is deleted. If you are removed, it keeps your id until its link is renewed.",
    },
    {
      what: "Events",
      detail: "Your results, and your name in each. Anyone with an event’s code can see its standings.",
      time: "For good, and your name until you delete your data. An event that never starts, 90 days.",
    },
    {
      what: "Reports",
      detail: "Who reported which name or result, and runs flagged for a moderator to look at.",
      time: "Shown to moderators for 30 days, and erased within 60",
    },
    {
      what: "Moderators’ decisions",
      detail: "Who did what to whom, and when. A name that was reported or replaced is kept with its player.",
      time: "The site’s last 2,000 decisions",
    },
  ],

  seen: "What others see",
  seenText:
    "Your name, ratings, streaks, best times and sprints, quick matches and dailies are public, on leaderboards and on your profile.",
  browser: "In your browser",
  browserText:
    "One cookie says which player you are. If you choose a language, another keeps it for a year after you last come. Your other settings and unsent moves stay in the browser’s own storage.",
  addressText:
    "The server holds your network address in memory to limit abuse, and does not store it with your player.",

  yours: "Download or delete it",
  yoursText: (link: Wrap) =>
    rich`On ${link("your profile")}, “Download my data” gives you a file, and “Delete my data” removes your player at once.`,
  staysText:
    "Your runs stay in replays and events, as “Former player”, and your id in your rivals’ past races. A room shows your name until it expires. The operator’s backups and logs last as long as the operator keeps them.",

  contact: "Who runs this site",
  noContact: "The operator of this server has not given a contact.",
};
