import type { Page } from "@playwright/test";
import { t as ja } from "../languages/ja/site/sentences";
import { kinds } from "../src/kinds";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { translatedLanguages } from "./support/languages";
import { overflowing } from "./support/large-text";
import { Rival } from "./support/rival";

const narrow = { ...phone, viewport: { width: 320, height: 568 } } as const;

async function sentences(language: string, folder: string) {
  return (await import(`../languages/${language}/${folder}/sentences.ts`)).t;
}

/** The sizes of all that the page has fetched, and the text of its scripts. */
function downloads(page: Page) {
  return page.evaluate(async () => {
    const entries = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    const bytes = entries.reduce((sum, entry) => sum + entry.transferSize, 0);
    const scripts = entries.filter(({ name }) => name.endsWith(".js"));
    const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
    return { bytes, scripts: texts.join() };
  });
}

async function expectToFit(page: Page, shown: string): Promise<void> {
  await page.locator(shown).first().waitFor();
  const where = `${await page.getAttribute("html", "lang")} ${page.url()} ${shown}`;
  expect.soft(await overflowing(page), where).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(320);
}

async function expectTheBot(page: Page, language: string): Promise<void> {
  const { botNames } = await sentences(language, "text");
  await expect(page.locator(".who").filter({ hasText: botNames.Tortoise }).first()).toBeVisible();
}

async function expectAHintClearOfTheLanes(page: Page): Promise<void> {
  await page.locator('[aria-keyshortcuts="H"]').tap();
  const edgesOf = (selector: string) =>
    page.locator(selector).evaluate((part) => part.getBoundingClientRect());
  const numbers = await edgesOf(".column-numbers");
  expect(numbers.top).toBeGreaterThanOrEqual((await edgesOf(".lanes")).bottom);
}

test("the switch is remembered, and waits while the page holds typed text", async ({ visitor }) => {
  const ada = await visitor({ ...narrow, locale: "fr-FR" });
  const { page } = ada;
  const html = page.locator("html");
  await page.goto("/e");
  await expect(html).toHaveAttribute("lang", "en");
  await page.getByRole("textbox").fill("ABC");
  await ada.press("Settings");
  await ada.press("日本語");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("changes on the next page");
  await expectAccessible(page, "the switch");
  await ada.press("Done");
  await expect(page.getByRole("textbox")).toHaveValue("ABC");
  await page.getByRole("link", { name: "Learn", exact: true }).tap();
  await expect(html).toHaveAttribute("lang", "ja");

  await ada.press(ja.settings);
  await expect(ada.button("日本語")).toHaveAttribute("aria-pressed", "true");
  await ada.button("Deutsch").press("Enter");
  await expect(html).toHaveAttribute("lang", "de");
  await expect(page).toHaveURL("/learn");
});

test("each language loads alone, within the first page's budget, and fits 320 px", async ({
  visitor,
  own,
}) => {
  await own.start(); // the first page lists a server's recent races, which would count against the budget
  const host = await new Rival(own).register("Amanda");
  const settings = { kind: "shikaku", size: 5, difficulty: "easy" };
  const { code } = await host.post("/rooms", { ...settings, hintSeconds: 10 });
  const event = await host.post("/events", { name: "Cup", rounds: [settings] });
  await host.join(code);
  host.send({ type: "bot", strength: 1 });
  const pages = {
    "/daily": "main .card",
    "/learn": "main.learn",
    ...Object.fromEntries(kinds.slice(0, 2).map(({ name }) => [`/learn/${name}`, "main.learn .cells"])),
    "/drills/heyawake/neighbours": ".controls",
    "/ratings": "main.records .card",
    "/privacy": "main.privacy .card",
    "/me": "main .name-field",
    "/events": "main.event-page form",
    [`/e/${event.code}`]: ".event-scoring",
    [`/r/${code}`]: "main.lobby",
  };
  const pitches = [
    "../src/home/sentences.ts",
    ...translatedLanguages.map((l) => `../languages/${l}/home/sentences.ts`),
  ];
  const everyPitch: string[] = await Promise.all(pitches.map(async (path) => (await import(path)).t.pitch));

  const tour = async (language: string) => {
    const guest = await visitor({ ...narrow, locale: language, baseURL: own.url });
    const { page } = guest;
    await page.goto("/", { waitUntil: "networkidle" });
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    const { bytes, scripts } = await downloads(page);
    test.info().annotations.push({ type: `first page in ${language}`, description: `${bytes} bytes` });
    expect.soft(bytes, language).toBeLessThanOrEqual(80_000);
    const { pitch } = await sentences(language, "home");
    expect(everyPitch.filter((each) => scripts.includes(each))).toEqual([pitch]);
    await expectToFit(page, "main.home");
    for (const [path, shown] of Object.entries(pages)) {
      await guest.follow(path);
      await expectToFit(page, shown);
    }
    await expectTheBot(page, language);
    return { guest, page, language };
  };
  const tabs = await Promise.all(translatedLanguages.map(tour));

  host.send({ type: "start" });
  await host.until(({ phase }) => phase === "racing");
  await Promise.all(tabs.map(({ page }) => expectAHintClearOfTheLanes(page)));
  for (const { page } of tabs) await expectToFit(page, ".race-page .cells");
  host.send({ type: "giveup" });
  host.send({ type: "end" });
  for (const { page } of tabs) await expectToFit(page, "main.stand table");
  const { replay } = await host.until((state) => !!state.replay);
  for (const { guest, page, language } of tabs) {
    await guest.follow(`/replay/${replay}`);
    await page.locator("main.study").waitFor();
    await expectTheBot(page, language);
  }
  host.hangUp();
});
