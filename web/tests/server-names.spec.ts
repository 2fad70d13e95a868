// The client repeats some of the server's English names. These tests read them from the Go source.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { t as page } from "../src/app/page-sentences";
import { t } from "../src/text/sentences";

/** The words in the first group of a pattern's match in a file of the repository. */
function wordsIn(path: string, pattern: RegExp): string[] {
  const source = readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  return pattern.exec(source)?.[1]?.match(/\w+/g) ?? [];
}

test("English guests are named from the server's own words", () => {
  const path = "rooms/internal/names/names.go";
  const { first, second } = page.guestNames;
  expect(first.split(/\s+/)).toEqual(wordsIn(path, /adjectives = strings\.Fields\(`([^`]+)`/));
  expect(second.split(/\s+/)).toEqual(wordsIn(path, /animals = strings\.Fields\(`([^`]+)`/));
});

test("the catalogue has each of the server's bots, under its name", () => {
  const path = "rooms/race/bots.go";
  const animals = wordsIn(path, /botNames = .*\{(.+)\}/);
  const [suffix] = wordsIn(path, /botNames\[.+\] \+ "(.+)"/);
  expect(Object.entries(t.botNames)).toEqual(animals.map((animal) => [animal, `${animal} ${suffix}`]));
});

test("a deleted player is called what the server calls them", () => {
  const words = wordsIn("rooms/internal/names/names.go", /FormerPlayer = "(.+)"/);
  expect(words.join(" ")).toBe(t.formerPlayer);
});
