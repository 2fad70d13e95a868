import { catalogue } from "../text/catalogue";

export const t = catalogue({
  brand: "Gridrace",
  pageTitle: (title: string) => `${title} · Gridrace`,
  site: "Site",
  daily: "Daily",
  tv: "TV",
  learn: "Learn",
  ratings: "Ratings",
  profile: "Profile",

  settings: "Settings",
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  sound: "Sound",
  soundHelp: "Moves, the countdown and the finish.",
  zen: "Zen mode",
  zenHelp: "No clock and no rivals while you solve.",
  tapCycle: "Tap cycle",
  tapCycleHelp: "In shading puzzles, a tap goes black, dot, white.",
  crosshair: "Row and column highlight",
  crosshairHelp: "Makes the selected cell easier to find.",

  setUpRace: "Set up a race",
  noSuchPage: "No such page",
  noSuchPageText: "There is nothing at this address.",
  noSuchRoom: "No such room",
  noSuchRoomText: "The code may be mistyped, or the room has expired.",
  notLoadedTitle: "Not loaded",
  notLoaded: "This page did not load",
  notLoadedText: "The connection is down, or the site has just been updated.",
  reload: "Reload",
});
