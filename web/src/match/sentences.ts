import type { Slot } from "../text/catalogue";
import { catalogue, rich } from "../text/catalogue";
import { plural } from "../text/plural";

export const t = catalogue({
  quickMatch: "Quick match",
  looking: "Looking for a rival",
  terms: (puzzle: string) => `${puzzle}. Rated against a person, unrated against a bot.`,
  findRival: "Find a rival",
  cancel: "Cancel",
  botIn: (seconds: number) => `A bot steps in after ${seconds} s`,
  callingBot: "Calling a bot…",

  against: "against",
  waitingForPlayers: (players: number) =>
    players === 2
      ? "Waiting for both to arrive. A bot steps in after 10 seconds."
      : "Waiting for everyone to arrive. A bot steps in after 10 seconds.",
  makingPuzzle: "Making the puzzle…",

  opponentsLeft: (n: number) =>
    plural(n, { one: "Your opponent has left.", other: "Your opponents have left." }),
  awaitingOpponents: (n: number) =>
    plural(n, {
      one: "It starts when your opponent asks too.",
      other: "It starts when your opponents ask too.",
    }),
  wantsRematch: (name: Slot) => rich`${name} wants a rematch.`,
  rematch: "Rematch",
  asked: "Asked",
  newOpponent: "New opponent",
  playYourself: "Play a match yourself",
});
