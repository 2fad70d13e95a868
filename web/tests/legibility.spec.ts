import type { Locator, Page } from "@playwright/test";
import { heyawake } from "../src/kinds/heyawake";
import { expect, phone, test } from "./support/fixtures";
import { overflowing, setTextSize } from "./support/large-text";
import { avoidMidnight } from "./support/midnight";
import { small } from "./support/puzzles";
import { begin } from "./support/records";

/** Fails on text under 12 px, on a field that iOS would zoom into, and on words that need a mouse. */
async function expectFitForPhone(page: Page): Promise<void> {
  await page.getByRole("heading", { level: 1 }).waitFor({ state: "attached" });
  const tooSmall = await page.locator("body *:not(svg *)").evaluateAll((elements) =>
    elements
      .filter((element) => {
        const size = Number.parseFloat(getComputedStyle(element).fontSize);
        if (element.matches("select, textarea, input:not([type])")) return size < 16;
        return size < 12 && [...element.childNodes].some((node) => node instanceof Text);
      })
      .map((element) => element.outerHTML),
  );
  expect(tooSmall, page.url()).toEqual([]);
  await expect(page.locator("body")).not.toContainText(/click|right-drag|mouse/i);
}

test("a phone gets no tiny text, no field that zooms and no talk of a mouse", async ({ visitor }) => {
  const ada = await visitor({ ...phone, viewport: { width: 320, height: 640 } });
  const { page } = ada;
  for (const path of ["/learn/shikaku", "/learn/heyawake", "/daily/shikaku", "/"]) {
    await page.goto(path);
    await expectFitForPhone(page);
  }
  await ada.hostPuzzle(small(heyawake), { hintSeconds: 15 });
  await page.getByRole("button", { name: /Tortoise/ }).tap();
  await expectFitForPhone(page);
  await ada.press("Start");
  await ada.board();
  await expectFitForPhone(page);

  const hint = page.getByRole("button", { name: /^Hint/ });
  await expect(hint).toBeInViewport({ ratio: 1 });
  const place = await page.getByRole("grid").boundingBox();
  await hint.tap();
  await page.locator(".clock .penalty").waitFor();
  expect(await page.getByRole("grid").boundingBox(), "the penalty does not move the board").toEqual(place);
});

test("every page fits a small phone with text at twice the size", async ({ visitor, rival }) => {
  await avoidMidnight();
  // Namesakes make the widest rows of the daily's leaderboard, since each has a tag.
  const solveDaily = async () => {
    const ben = await rival("Ben");
    await begin(ben, "/daily/shikaku");
    await ben.solve();
    await ben.until(({ phase }) => phase === "finished");
  };
  await Promise.all([solveDaily(), solveDaily()]);
  const ada = await visitor({ ...phone, viewport: { width: 320, height: 568 } });
  const { page } = ada;
  const expectToFit = async (lastToLoad: string) => {
    await page.locator(lastToLoad).first().waitFor();
    expect.soft(await overflowing(page), `${page.url()} ${lastToLoad}`).toEqual([]);
  };
  await setTextSize(page, 32);
  const pages = {
    "/": ".kinds",
    "/learn": ".contents",
    "/learn/heyawake": ".try-board",
    "/daily": ".figures",
    "/daily/shikaku": "main:has(.calendar) .ranking",
    "/ratings": ".tabs",
    "/me": ".acting-for",
  };
  await page.goto("/");
  for (const [path, lastToLoad] of Object.entries(pages)) {
    await ada.follow(path);
    await expectToFit(lastToLoad);
  }
  await expect(page.locator("body"), "plain text follows the setting").toHaveCSS("font-size", "32px");
  await ada.press("Settings");
  await expectToFit("dialog");

  await ada.hostPuzzle(small(heyawake), { hintSeconds: 15 });
  await expectToFit("select");
  await ada.press("Start");
  await expectToFit(".cells");
  await ada.giveUp();
  await page.getByRole("link", { name: "Review this race" }).tap();
  await expectToFit(".transport");
});

/** The colour that shows behind an element. */
function ground(element: Locator): Promise<string> {
  return element.evaluate((start) => {
    for (let node: Element | null = start; node; node = node.parentElement) {
      const [red, green, blue, opacity = "1"] = getComputedStyle(node).backgroundColor.match(/[\d.]+/g) ?? [];
      if (Number(opacity) > 0) return `${red} ${green} ${blue}`;
    }
    return "";
  });
}

test("with forced colours, what is chosen, lit or done looks unlike what is not", async ({ visitor }) => {
  const ada = await visitor({ forcedColors: "active", colorScheme: "dark" });
  const { page } = ada;
  const expectToStandOut = async (selector: string) => {
    const element = page.locator(selector).first();
    expect(await ground(element), selector).not.toBe(await ground(element.locator("..")));
  };
  await page.goto("/");
  await expectToStandOut(".kinds label:has(:checked)");
  await ada.press("Settings");
  await ada.choose("Light");
  await expectToStandOut("dialog label:has(:checked)");
  await expect(page.locator("html"), "drawings suit the forced colours").toHaveAttribute(
    "data-theme",
    "dark",
  );
  await ada.press("Done");
  await ada.follow("/daily/shikaku");
  await expectToStandOut(".calendar [aria-current]");
  await ada.follow("/ratings");
  await expectToStandOut(".tabs [aria-current]");

  const line = await ada.unreliableLine();
  await ada.hostPuzzle(small(heyawake));
  line.downAfter = "countdown"; // so that the lights stay up
  await ada.press("Start");
  await expectToStandOut(".lights .lit");
  line.up = true;
  await page.reload();
  await expectToStandOut(".controls label:has(:checked)");
  await expectToStandOut(".track i");
  const ink = (name: string) => ada.button(name).evaluate((button) => getComputedStyle(button).color);
  expect(await ink("Undo"), "a button with nothing to do").not.toBe(await ink("Check"));
});
