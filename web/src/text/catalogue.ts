import type { ComponentChildren } from "preact";

/** The language that the server gave the page. Tests that run without a page, or with a stub of one, get English. */
const language = globalThis.document?.documentElement?.lang ?? "en";

/**
 * Picks a folder's sentences in the page's language, or else in English. A translation must have every
 * sentence of the English catalogue, with the same arguments, or the type check fails.
 */
export function catalogue<T>(english: T, translations: Record<string, NoInfer<T>> = {}): T {
  return translations[language] ?? english;
}

/** An element that a sentence places among its words, such as a name in `<bdi>`. */
export type Slot = ComponentChildren;

/** Puts some of a sentence's own words in an element, such as a link. */
export type Wrap = (words: string) => ComponentChildren;

/** A template tag for a sentence with elements in it. The result goes in JSX, as a string would. */
export function rich(words: TemplateStringsArray, ...slots: Slot[]): ComponentChildren {
  return words.flatMap((word, i) => [word || null, slots[i]]);
}
