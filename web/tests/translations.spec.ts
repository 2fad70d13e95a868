import { expect, test } from "@playwright/test";
import { argumentsIgnored, sentencesIn } from "./support/arguments";
import { translatedLanguages } from "./support/languages";
import { type Sources, sourcesIn, withParser } from "./support/sources";

/** A language's folder may also have helpers of its own. */
function cataloguesIn(folder: string): Sources {
  return Object.fromEntries(
    Object.entries(sourcesIn(folder)).filter(([path]) => path.endsWith("sentences.ts")),
  );
}

const english = cataloguesIn("src");

/** Lists each sentence's key and type. The type check misses a list's length, and the keys of a `Record`. */
function outline(value: unknown, key: string): string[] {
  // Where English has one verb for a finger and a mouse, another language may need two.
  if (key.includes(".controls.") && typeof value === "object" && value && "touch" in value)
    return outline(value.touch, key);
  if (typeof value === "object" && value)
    return Object.entries(value).flatMap(([name, inner]) => outline(inner, `${key}.${name}`));
  if (typeof value === "function")
    return [`${key}: ${value.length} arguments`, ...outline(rowsOf(value), key)];
  return [`${key}: ${value === "" ? "empty" : typeof value}`];
}

/** The table that a sentence makes from a number, as the privacy page's does, if it makes one. */
function rowsOf(sentence: CallableFunction): object[] {
  try {
    return sentence(1).filter((row: unknown) => row?.constructor === Object);
  } catch {
    return [];
  }
}

function ignoredArguments(originals: Sources, translations: Sources): string[] {
  return withParser((parse) =>
    Object.entries(translations).flatMap(([path, text]) => {
      const translated = sentencesIn(parse(`translated/${path}`, text));
      return [...sentencesIn(parse(path, originals[path] ?? ""))].flatMap(([key, original]) => {
        const translation = translated.get(key);
        const ignored = translation ? argumentsIgnored(original, translation) : [];
        return ignored.map((argument) => `${path}: ${key} ignores argument ${argument}`);
      });
    }),
  );
}

for (const language of translatedLanguages) {
  const translations = cataloguesIn(`languages/${language}`);

  test(`${language} has every catalogue and every sentence, and no others`, async () => {
    expect(Object.keys(translations).sort()).toEqual(Object.keys(english).sort());
    for (const path of Object.keys(english)) {
      const original = outline(await import(`../src/${path}`), path);
      const translation = outline(await import(`../languages/${language}/${path}`), path);
      expect.soft(translation.sort()).toEqual(original.sort());
    }
  });

  test(`${language} uses every argument`, () => {
    expect(ignoredArguments(english, translations)).toEqual([]);
  });
}

test("an ignored argument is caught in any form, unless it only picks a plural", () => {
  const original = `
    const place = (f) => \`\${f.row} \${f.column}\`;
    export const t = {
      dropped: (name, time) => \`\${name} in \${time}\`,
      unused: (name) => \`\${name} wins\`,
      nested: { field: ({ min, max }) => \`\${min} to \${max}\` },
      helper: (f) => \`At \${place(f)}\`,
      link: (link) => rich\`See \${link("this")}\`,
      form: (n) => plural(n, { one: "It is", other: "They are" }),
      restyled: ({ max }) => \`Up to \${max}\`,
    };`;
  const translation = `
    function place({ row }) { return row; }
    export const t = {
      dropped: (name) => name,
      unused: (_name) => "",
      nested: { field: ({ max }) => max },
      helper: (f) => place(f),
      link: (_link) => "",
      form: (_n) => "",
      restyled: (args) => args.max,
    };`;
  expect(ignoredArguments({ "a.ts": original }, { "a.ts": translation })).toEqual([
    "a.ts: t.dropped ignores argument 2",
    "a.ts: t.unused ignores argument 1",
    "a.ts: t.nested.field ignores argument 1.min",
    "a.ts: t.helper ignores argument 1.column",
    "a.ts: t.link ignores argument 1",
  ]);
});
