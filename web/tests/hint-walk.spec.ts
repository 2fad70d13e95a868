import type { Page } from "@playwright/test";
import type { HeyawakePuzzle } from "../src/kinds/heyawake/layout";
import type { Hint } from "../src/wire";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { setTextSize } from "./support/large-text";
import { strips } from "./support/puzzles";
import { stagedCode, stageRoom } from "./support/staged-room";

/** Two strips that each hold two black cells. The first hint shades the left one, in one step; the next has two. */
const twoStrips: HeyawakePuzzle = {
  kind: "heyawake-nikoli",
  width: 7,
  height: 2,
  rooms: [
    [0, 0, 0, 1, 1, 1, 1],
    [2, 2, 2, 2, 2, 2, 2],
  ],
  clues: { 0: 2, 1: 2, 2: 0 },
};

const sentence = (page: Page) => page.locator("[aria-live] .step-text p:not([aria-hidden])");

test("a hint stays until it is done, costs once, and is walked forward and back", async ({
  visitor,
  rival,
}) => {
  const ada = await visitor();
  const { page } = ada;
  const link = await ada.hostPuzzle(twoStrips, { hintSeconds: 15 });
  await (await rival("Ben")).join(link.slice(-6));
  await ada.press("Start");
  await ada.press("Hint +15 s");
  await expect(sentence(page)).toContainText("row 1 column 1 and row 1 column 3 are black");
  await expect(page.locator(".column-numbers .used")).toHaveText(["1", "3"]);

  await test.step("half done, it is still there and free", async () => {
    await ada.drag([[0, 0]]);
    await ada.press("Hint");
    await expect(sentence(page)).toContainText("row 1 column 3 are black");
  });

  await test.step("after another mark the button offers a new one, also after a reload", async () => {
    await ada.drag([[1, 6]], { button: "right" });
    await expect(ada.button("New hint +15 s")).toBeVisible();
    await page.reload();
    await expect(ada.button("New hint +15 s")).toBeVisible();
    await ada.press("Undo");
    await expect(ada.button("Hint")).toBeVisible();
    await expect(page.locator(".clock .penalty")).toContainText("+15 s");
  });

  await test.step("a fault is announced while the hint has the panel", async () => {
    await ada.drag([[0, 1]]);
    await expect(page.locator(".table > .spoken")).toContainText("share an edge");
    await ada.press("Undo");
  });

  await ada.drag([[0, 2]]);
  await expect(page.locator(".step-text, .coordinates")).toHaveCount(0);
  await test.step("an undo brings it back, still free", async () => {
    await ada.press("Undo");
    await expect(sentence(page)).toContainText("row 1 column 3 are black");
    await expect(ada.button("Hint")).toBeVisible();
    await ada.drag([[0, 2]]);
  });
  await ada.keys("h");
  await expect(sentence(page)).toContainText("Step 1 of 2. Row 1 column 4 is beside a black cell");
  await expect(ada.cells.nth(3)).toHaveAccessibleName(/Outlined/);
  await ada.press("Next step");
  await expect(sentence(page)).toContainText("Step 2 of 2. The room numbered 2 at row 1 column 4");
  await expect(ada.cells.nth(3)).toHaveAccessibleName(/Marked/);
  await expect(page.locator(".step-note[data-earlier] circle")).toHaveCount(1);
  await expectAccessible(page, "a hint");
  await ada.keys("p p");
  await expect(sentence(page)).toContainText("Step 1 of 2.");
  await expect(page.locator(".step-note[data-earlier]")).toHaveCount(0);

  await ada.drag([[1, 6]], { button: "right" });
  await ada.keys("Shift+H");
  await expect(page.locator(".clock .penalty")).toContainText("+45 s");
});

test("on a small phone a long step is shown whole, at any text size, and the board stays put", async ({
  visitor,
}) => {
  const ada = await visitor({ ...phone, viewport: { width: 320, height: 568 } });
  const { page } = ada;
  const long = "This step comes from a newer server, and it has a great deal to say. ".repeat(4).trim();
  await page.routeWebSocket(/\/ws/, (socket) =>
    socket.connectToServer().onMessage((data) => {
      const message = JSON.parse(String(data)) as Hint;
      message.steps?.push({ technique: "telepathy", cells: [[1, 1]], evidence: [], args: {}, text: long });
      socket.send(JSON.stringify(message));
    }),
  );
  await ada.hostPuzzle(twoStrips);
  await ada.press("Start");
  await ada.board();
  const placeOnPage = () =>
    page.getByRole("grid").evaluate((grid) => {
      const { x, y, width } = grid.getBoundingClientRect();
      return [x, y + scrollY, width];
    });
  const place = await placeOnPage();
  await ada.press("Hint");
  await ada.press("Next step");
  await expect(sentence(page)).toContainText(long);
  expect(await placeOnPage()).toEqual(place);
  await expect(page.locator(".row-numbers b").first()).toBeInViewport({ ratio: 1 });

  for (const size of [16, 32]) {
    await setTextSize(page, size);
    await expect
      .poll(() => sentence(page).evaluate((p) => Number.parseFloat(getComputedStyle(p).fontSize)))
      .toBeGreaterThan(size * 0.75);
    await expect(async () => {
      const [text, rule] = [await sentence(page).boundingBox(), await page.locator(".rule").boundingBox()];
      expect(text && rule && text.y + text.height <= rule.y, "the rule is below the text").toBe(true);
    }).toPass();
    await sentence(page).evaluate((p) => p.scrollIntoView({ block: "end" }));
    await expect(sentence(page)).toBeInViewport({ ratio: 0.99 });
  }
});

test("a hint's row numbers of two digits fit between a phone's edge and the board's frame", async ({
  visitor,
}) => {
  const ada = await visitor({ ...phone, viewport: { width: 360, height: 800 } });
  const { page } = ada;
  const room = await stageRoom(ada, { puzzle: strips(10, 10), hints: "free" });
  await page.goto(`/r/${stagedCode}`);
  await ada.board();
  const move = { op: "draw", rect: [9, 0, 1, 5] };
  room.send({ type: "hint", n: 0, technique: "reveal", text: "Here.", cells: [[9, 0]], evidence: [], move });
  const number = page.locator(".row-numbers b").last();
  await expect(number).toHaveText("10");
  await expect(page.locator(".row-numbers b:visible")).toHaveCount(10);
  const { left, right } = await number.evaluate((b) => b.getBoundingClientRect());
  const frame = await page.locator(".board .frame").boundingBox(); // with its stroke
  expect(left).toBeGreaterThanOrEqual(0);
  expect(right).toBeLessThan(frame?.x ?? 0);
});
