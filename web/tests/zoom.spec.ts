import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { strips } from "./support/puzzles";

type Finger = [x: number, y: number];

async function touchScreen(page: Page) {
  const screen = await page.context().newCDPSession(page);
  return (type: "touchStart" | "touchMove" | "touchEnd", ...fingers: Finger[]) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
}

function areaOf(page: Page, selector: string) {
  return page.locator(selector).evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);
}

test("a pinch on a small board zooms the page and marks nothing", async ({ visitor }) => {
  const { page } = await visitor(phone);
  await page.goto("/learn/heyawake");
  await page.getByRole("grid").scrollIntoViewIfNeeded();
  const touch = await touchScreen(page);
  const { left, top, width } = await areaOf(page, ".cells");
  const x = left + width / 2;
  const y = top + width / 2;
  const undo = page.getByRole("button", { name: "Undo" });

  await touch("touchStart", [x, y]);
  await touch("touchStart", [x, y], [left - 20, y]);
  await touch("touchEnd");
  await expect(undo, "the second finger is beside the board").toBeDisabled();

  await touch("touchStart", [x - 20, y]);
  await touch("touchStart", [x - 20, y], [x + 20, y]);
  for (const reach of [40, 60, 80, 100]) await touch("touchMove", [x - reach, y], [x + reach, y]);
  await touch("touchEnd");
  await expect.poll(() => page.evaluate(() => visualViewport?.scale)).toBeGreaterThan(1.5);
  await expect(undo).toBeDisabled();
});

test("zoomed in, a drag pans only past the edge, and Check pans to what it names", async ({ visitor }) => {
  const ada = await visitor(phone);
  const { page } = ada;
  await ada.hostPuzzle(strips(25, 13));
  await ada.press("Start");
  await page.getByRole("grid").waitFor();
  await ada.keys("+ + + + Home PageUp PageUp");
  const touch = await touchScreen(page);
  const view = await areaOf(page, ".window");
  const board = await areaOf(page, ".cells");
  const side = board.width / 25;
  const y = board.top + side / 2;
  const panned = async () => board.left - (await areaOf(page, ".cells")).left;

  await touch("touchStart", [board.left + side / 2, y]);
  for (let tremble = 0; tremble < 10; tremble++)
    await touch("touchMove", [view.right - 6 - (tremble % 2), y]);
  expect(await panned()).toBe(0);
  await expect(page.locator(".badge")).toHaveText(String(Math.ceil((view.right - 7 - board.left) / side)));

  await touch("touchMove", [view.right + 6, y]);
  await expect.poll(panned, { intervals: [50] }).toBeGreaterThan(side);
  await touch("touchEnd");

  const fault = page.locator(".cells > :first-child > :first-child");
  for (const press of ["first", "second"]) {
    await page.locator(".window").evaluate((view) => view.scrollBy(9999, 9999));
    await expect(fault).not.toBeInViewport();
    await ada.press("Check");
    await expect(ada.remarks).toContainText("Row 1, column 1");
    await expect(fault, `at the ${press} press`).toBeInViewport({ ratio: 0.9 });
  }
});
