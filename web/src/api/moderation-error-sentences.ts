import { catalogue } from "../text/catalogue";
import type { Reasons } from "../wire";

type Sentences = { [R in keyof Reasons]?: (args: Reasons[R]) => string };

/** The part of errorSentences that comes from the name filter, reports and moderators. */
export const moderationErrorSentences = catalogue({
  name_obscene: () => "That name has a word that is not allowed here. Choose another.",
  name_reserved: () => "That name looks like one of the people who run this site. Choose another.",
} satisfies Sentences);
