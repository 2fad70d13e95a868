type Forms<T> = Partial<Record<Intl.LDMLPluralRule, T>> & { other: T };

/** Returns a function that picks the form of a sentence that a language uses for a number. */
export function pluralsOf(language: string, type: Intl.PluralRuleType = "cardinal") {
  const rules = new Intl.PluralRules(language, { type });
  return <T>(n: number, forms: Forms<T>): T => forms[rules.select(n)] ?? forms.other;
}

/** For the English catalogues. A translation makes its own with `pluralsOf`. */
export const plural = pluralsOf("en");
