/**
 * The words that the server needs: the page's own HTML, guests' names and the previews of links. The build writes
 * these out for the server, which fills in the arguments. So a function here may only place its arguments.
 */
export const t = {
  languageName: "English",
  description: "Race your friends at logic puzzles. One link, no sign-up.",
  needsScripts: "Gridrace needs JavaScript.",
  notLoaded: "Gridrace could not load its files",
  reload: "Reload the page to try again.",
  notUnderPath:
    "If you run this server: Gridrace cannot be served under a path, such as example.org/gridrace/. Give it a host name or a port of its own.",

  /**
   * A new guest is called by one of the first words and one of the second, in at most 24 characters. Every pair
   * must be grammatical. The words are parted by spaces, and a language may have any number of them.
   */
  guestNames: {
    first: `Amber Bold Brave Breezy Bright Brisk Calm Cheery Clever Cosy Curious Dapper Daring Deft Eager
      Fleet Gentle Golden Happy Hazel Jolly Keen Kind Lively Lucky Mellow Merry Mighty Nimble Noble
      Patient Plucky Quick Quiet Ready Silver Spry Steady Sunny Swift Tidy Wise Witty Zesty`,
    /** Whether a space goes between a name's two words. */
    spaced: true,
    second: `Alpaca Badger Bison Crane Dolphin Falcon Ferret Finch Fox Gazelle Gecko Hare Hedgehog Heron
      Ibis Jay Kestrel Koala Koi Lark Lemur Lynx Magpie Marten Newt Ocelot Orca Otter Owl Panda
      Penguin Puffin Quail Raven Robin Seal Sparrow Stoat Tanuki Tapir Turtle Walrus Wombat Wren`,
  },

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
