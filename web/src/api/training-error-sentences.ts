import type { Reasons } from "../wire";

type Sentences = { [R in keyof Reasons]?: (args: Reasons[R]) => string };

/** The part of errorSentences that only training needs. */
export const trainingErrorSentences = {
  address_training: ({ seconds }) => `Your network has asked for many drills. Try again in ${seconds} s.`,
  no_drill: () => "There is no such drill. Choose one from the list.",
  player_training: ({ seconds }) => `You have asked for many drills. Try again in ${seconds} s.`,
  training_busy: () => "The server is too busy to make a drill. Try again in a moment.",
} satisfies Sentences;
