import { language } from "./language";

type Forms<T> = Partial<Record<Intl.LDMLPluralRule, T>> & { other: T };

/** Returns a function that picks the form of a sentence that a language uses for a number. */
export function pluralsOf(language: string, type: Intl.PluralRuleType = "cardinal") {
  const rules = new Intl.PluralRules(language, { type });
  return <T>(n: number, forms: Forms<T>): T => forms[rules.select(n)] ?? forms.other;
}

/** Picks by the rules of the page's language. */
export const plural = pluralsOf(language);
