/**
 * What is read before any script runs: the page's own HTML, and the previews of links. The build writes these
 * out for the server, which fills in the arguments. So a function here may only place its arguments.
 */
export const t = {
  languageName: "English",
  description: "Race your friends at logic puzzles. One link, no sign-up.",
  needsScripts: "Gridrace needs JavaScript.",
  notLoaded: "Gridrace could not load its files",
  reload: "Reload the page to try again.",
  notUnderPath:
    "If you run this server: Gridrace cannot be served under a path, such as example.org/gridrace/. Give it a host name or a port of its own.",

  previews: {
    raceMe: (puzzle: string) => `Race me at ${puzzle}`,
    watch: (puzzle: string) => `Watch a race at ${puzzle}`,
    room: (code: string) => `Room ${code} on Gridrace. One puzzle for everyone, and no sign-up.`,
    sprint: (code: string) =>
      `Room ${code} on Gridrace. A sprint: the most puzzles in three minutes wins. No sign-up.`,
    event: "A puzzle competition on Gridrace. Join with one press, and no sign-up.",
    finishedEvent: "The final standings of a puzzle competition on Gridrace.",
  },
};
