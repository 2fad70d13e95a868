import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { strips } from "./support/puzzles";
import { stagedCode, stageRoom } from "./support/staged-room";

/** The cells that say something, as "row,column" counted from 0. */
function cellsSaying(page: Page, words: string) {
  return page
    .locator(`[role=gridcell][aria-label*="${words}"]`)
    .evaluateAll((cells) => cells.map(({ id }) => id.split("-").slice(-2).join()).join(" "));
}

// A gesture goes through the middles of cells, so a grid line is at a half.

test("a trial and edge marks by mouse outlast going offline and a reload, and show in the replay", async ({
  visitor,
}) => {
  const ada = await visitor();
  const { page } = ada;
  const line = await ada.unreliableLine();
  await ada.hostPuzzle(strips(5, 3));
  await ada.press("Start");
  const solution = await ada.solution();
  await ada.play(solution.slice(0, 1));
  await ada.choose("Edges");
  await ada.drag([[1.4, 4]]);
  expect(await cellsSaying(page, "edge marked below")).toBe("1,4");

  await line.cut();
  await ada.press("Trial");
  await ada.drag([
    [0.5, 2.5],
    [2.5, 2.5],
  ]);
  await ada.choose("Draw");
  await ada.drag([
    [1, 0],
    [2, 1],
  ]);
  expect(await cellsSaying(page, "in this trial")).toBe("1,0 1,1 1,2 1,3 2,0 2,1 2,2 2,3");
  const tried = await ada.board();
  line.up = true;
  await page.reload();
  expect(await ada.board()).toEqual(tried);

  await ada.press("Discard");
  expect(await ada.corner(3)).toEqual(["#####", ".....", "....."]);
  expect(await cellsSaying(page, "edge marked")).toBe("1,4 2,4");
  await ada.press("Undo");
  expect(await ada.board()).toEqual(tried);
  await expect(page.getByRole("grid", { name: "Your board, in a trial" })).toBeVisible();
  await expect(page.locator(".table > .spoken")).toHaveText("Undone. In a trial");
  await ada.press("Redo");
  await ada.press("Trial");
  await ada.play(solution.slice(1));

  await page.getByRole("link", { name: "Review this race" }).click();
  await expect(page.getByText(/no wrong move/i)).toBeVisible();
  await expect(ada.boards.locator(".tried"), "a solved board has no trial").toHaveCount(0);
  await page.getByRole("slider", { name: "Position in the race" }).press("Home");
  await ada.keys("ArrowRight ".repeat(5));
  await expect(ada.boards).toContainText("Trial");
  await expect(ada.boards.locator(".piece.tried")).toHaveCount(1);
  await expect(ada.boards.locator(".edge-marks.tried")).toHaveCount(1);
  await ada.keys("ArrowRight");
  await expect(ada.boards.locator(".tried")).toHaveCount(0);
  await expect(ada.boards.locator(".edge-marks")).toHaveCount(1);
});

test("keys begin, keep and discard a trial, and mark edges", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await page.goto("/learn/shikaku");
  await page.getByRole("grid").focus();
  await ada.keys("ArrowDown ArrowRight i l t j t");
  await expect(ada.cells.nth(6)).toHaveAccessibleName(/edge marked above and right and left$/);
  await ada.keys("t k i q");
  await expect(ada.cells.nth(6)).toHaveAccessibleName(/edge marked above and right and left$/);
  await ada.keys("r m m Shift+ArrowRight Space");
  expect(await cellsSaying(page, "edge marked")).toBe("0,1 0,2 1,0 1,1 1,2 1,3 2,1 2,2");

  await page.goto("/learn/heyawake");
  await page.getByRole("grid").focus();
  await ada.keys("b t ArrowRight d ArrowDown b");
  expect(await cellsSaying(page, "in this trial")).toBe("0,1 1,1");
  await ada.keys("q");
  expect(await cellsSaying(page, ": black")).toBe("0,0");
  expect(await cellsSaying(page, ": dot")).toBe("");
});

test("a finger plays 20×20 with the tools on a 320 px phone", async ({ visitor }) => {
  const ada = await visitor({ ...phone, viewport: { width: 320, height: 640 } });
  const { page } = ada;
  await ada.hostPuzzle(strips(20, 20));
  await ada.press("Start");
  await ada.board();
  const place = await page.getByRole("grid").boundingBox();
  await ada.press("Trial");
  expect(await page.getByRole("grid").boundingBox(), "a trial does not move the board").toEqual(place);
  const cramped = await page.locator(".controls :is(button, label)").evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { left, right, bottom, width, height } = control.getBoundingClientRect();
        const outside = left < 0 || right > innerWidth || bottom > innerHeight;
        return outside || Math.min(width, height) < 32 || control.scrollWidth > control.clientWidth;
      })
      .map((control) => control.textContent),
  );
  expect(cramped).toEqual([]);

  await ada.press("Zoom in");
  await ada.press("Zoom in");
  expect((await ada.cells.first().boundingBox())?.width).toBeGreaterThan(24);
  await ada.drag([
    [9, 10],
    [10, 11],
  ]);
  await page.getByText("Edges", { exact: true }).tap();
  await ada.drag([[8, 8.3]]);
  await ada.drag([
    [11.5, 7.5],
    [11.8, 9],
    [11.3, 10.5],
  ]);
  await ada.press("Keep");
  expect(await cellsSaying(page, "rectangle from")).toBe("9,10 9,11 10,10 10,11");
  expect(await cellsSaying(page, "edge marked right")).toBe("8,8");
  expect(await cellsSaying(page, "edge marked below")).toBe("11,8 11,9 11,10");
  await expect(page.locator(".board .tried")).toHaveCount(0);
});

test("a race of the first format offers no tools", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await stageRoom(ada, { tools: undefined });
  await page.goto(`/r/${stagedCode}`);
  const empty = await ada.board();
  await ada.keys("t l");
  expect(await ada.board()).toEqual(empty);
  await expect(ada.button("Undo")).toBeDisabled();
  await expect(ada.button("Trial")).toBeHidden();
  await expect(page.getByRole("radio")).toHaveCount(2);
});
