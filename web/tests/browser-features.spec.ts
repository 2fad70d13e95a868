import type { Page } from "@playwright/test";
import { heyawake } from "../src/kinds/heyawake";
import { expect, test } from "./support/fixtures";
import { small } from "./support/puzzles";

/** Does to the page, now and at every change, what Chrome's translator does: a text node becomes <font> elements. */
function translateToCapitals(page: Page): Promise<void> {
  return page.evaluate(() => {
    const translate = () => {
      const elements = [...document.body.querySelectorAll("*")];
      for (const element of elements) {
        if (!(element instanceof HTMLElement) || !element.translate || element.closest("font")) continue;
        for (const node of [...element.childNodes]) {
          if (!(node instanceof Text) || !node.data.trim()) continue;
          const outer = document.createElement("font");
          outer.appendChild(document.createElement("font")).append(node.data.toUpperCase());
          node.before(outer);
          node.remove();
        }
      }
    };
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => setTimeout(translate)).observe(document.body, changes);
    translate();
  });
}

test("a translated race goes on updating", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await ada.hostPuzzle(small(heyawake));
  await ada.press("Start");
  await ada.board();
  await translateToCapitals(page);
  const clock = page.getByRole("timer");
  await expect(clock).toBeInViewport({ ratio: 0.8 });
  await expect(clock).not.toHaveText(await clock.innerText());

  await ada.play([[[1, 1]], [[1, 2]]]);
  await expect(ada.remarks).toHaveText("THESE 2 BLACK CELLS SHARE AN EDGE.");
  await ada.drag([[1, 3]]);
  await expect(ada.remarks).toHaveText("THESE 3 BLACK CELLS SHARE AN EDGE.");
  await expect(page.locator(".lane .score")).toHaveText(`${await ada.progress("Ada")}%`);
  await ada.keys("r z");
  await expect(ada.remarks).toHaveText(heyawake.howTo.mouse.toUpperCase());
  await expect(page.locator(".zen-switch")).toHaveText("LEAVE ZEN");
});

test("the screen is kept awake from the countdown to the finish", async ({ visitor, server }) => {
  // Only a secure context has wake locks, and a browser without a screen grants none.
  const ada = await visitor({ baseURL: `http://localhost:${server.port}` });
  const { page } = ada;
  await ada.hostPuzzle(small(heyawake));
  const locks = await page.evaluateHandle(() => {
    const granted: WakeLockSentinel[] = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => void Object.assign(lock, { released: true }) };
      granted.push(lock as WakeLockSentinel);
      return lock as WakeLockSentinel;
    };
    return granted;
  });
  const held = () => locks.evaluate((granted) => granted.filter(({ released }) => !released).length);
  await ada.press("Start");
  await expect.poll(held).toBe(1);

  // A browser releases the lock when the tab is hidden.
  await locks.evaluate(async ([first]) => {
    await first?.release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toBe(1);
  await ada.giveUp();
  await expect.poll(held).toBe(0);
});

test("a press outside the settings closes them, and a drag out of them does not", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await page.goto("/learn");
  await ada.press("Settings");
  await page.getByRole("dialog").getByRole("heading").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
