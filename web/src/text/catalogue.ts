import type { ComponentChildren } from "preact";

/** An element that a sentence places among its words, such as a name in `<bdi>`. */
export type Slot = ComponentChildren;

/** Puts some of a sentence's own words in an element, such as a link. */
export type Wrap = (words: string) => ComponentChildren;

/** A template tag for a sentence with elements in it. The result goes in JSX, as a string would. */
export function rich(words: TemplateStringsArray, ...slots: Slot[]): ComponentChildren {
  return words.flatMap((word, i) => [word || null, slots[i]]);
}
