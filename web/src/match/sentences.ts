import type { Slot } from "../text/catalogue";
import { rich } from "../text/catalogue";
import { plural } from "../text/plural";

export const t = {
  quickMatch: "Quick match",
  looking: "Looking for a rival",
  terms: (puzzle: string) => `${puzzle}. Rated against a person, unrated against a bot.`,
  findRival: "Find a rival",
  cancel: "Cancel",
  botIn: (seconds: number) => `A bot steps in after ${seconds} s`,
  callingBot: "Calling a bot…",

  against: "against",
  waitingForPlayers: (players: number): string =>
    players === 2
      ? "Waiting for both to arrive. A bot steps in after 10 seconds."
      : "Waiting for everyone to arrive. A bot steps in after 10 seconds.",

  opponentsLeft: (n: number) =>
    plural(n, { one: "Your opponent has left.", other: "Your opponents have left." }),
  awaitingOpponents: (n: number) =>
    plural(n, {
      one: "It starts when your opponent asks too.",
      other: "It starts when your opponents ask too.",
    }),
  isAway: (name: Slot) => rich`${name} is away, and may not come back.`,
  askedWhileAway: (name: Slot) => rich`${name} is away. A rematch starts only if they come back and ask too.`,
  quotaLast: "A rematch will be unrated: that was this pair’s last rated race today.",
  quotaSpent: "Unrated: this pair has had all its rated races for today.",
  decidedForYou: "The result is final. Your opponent is playing on, and you need not wait.",
  decided: "The result is final. The other player is playing on.",
  wantsRematch: (name: Slot) => rich`${name} wants a rematch.`,
  rematch: "Rematch",
  asked: "Asked",
  newOpponent: "New opponent",
  playYourself: "Play a match yourself",
};
