import { heyawake, heyawakeNikoli } from "../src/kinds/heyawake";
import { shikaku } from "../src/kinds/shikaku";
import { expect, phone, test } from "./support/fixtures";
import type { Gesture } from "./support/player";
import { small, strips } from "./support/puzzles";

const line = (r1: number, c1: number, r2: number, c2: number): Gesture => [
  [r1, c1],
  [r2, c2],
];

test("a mouse draws and erases rectangles, and each drag is one undo step", async ({ visitor }) => {
  const ada = await visitor();
  await ada.hostRoom({ kind: shikaku.name, size: 5 });
  await ada.press("Start");
  await ada.drag(line(1, 2, 0, 0), { midway: () => expect(ada.page.locator(".badge")).toHaveText("6") });
  expect(await ada.corner(2)).toEqual(["###..", "###.."]);
  await ada.drag(line(1, 2, 1, 6)); // off the board, so it ends at the edge
  expect(await ada.corner(2)).toEqual(["###..", "#####"]);
  await expect(ada.page.locator(".board .piece.wrong")).toHaveCount(2);

  await ada.drag(line(1, 0, 1, 4), { button: "right" });
  expect(await ada.corner(2)).toEqual([".....", "....."]);
  await ada.press("Undo");
  expect(await ada.corner(2)).toEqual(["###..", "#####"]);
  await ada.press("Redo");
  expect(await ada.corner(2)).toEqual([".....", "....."]);
  await ada.press("Undo");

  await ada.choose("Erase");
  await ada.drag([[1, 2]]);
  expect(await ada.corner(2), "a press takes the topmost").toEqual(["###..", "###.."]);
  await ada.drag(line(0, 4, 1, 4));
  expect(await ada.corner(2), "a left-drag draws in either mode").toEqual(["###.#", "###.#"]);
  await ada.choose("Draw");
  await ada.drag(line(0, 0, 1, 2));
  expect(await ada.corner(2), "the same bounds erase").toEqual(["....#", "....#"]);
  await ada.drag(line(3, 0, 4, 1), { midway: () => ada.keys("Escape") });
  await expect(ada.page.locator(".board .piece"), "Escape abandons a drag").toHaveCount(1);
  await ada.press("Reset");
  expect(await ada.corner(2)).toEqual([".....", "....."]);
  await ada.press("Undo");
  expect(await ada.corner(2)).toEqual(["....#", "....#"]);
});

test("a mouse shades and dots cells, and a drag's first cell fixes its action", async ({ visitor }) => {
  const ada = await visitor();
  await ada.hostRoom({ kind: heyawake.name, size: 8 });
  await ada.press("Start");
  await ada.drag(line(0, 0, 0, 4));
  expect(await ada.corner(1)).toEqual(["#.#.#"]);
  await ada.drag(line(0, 0, 0, 4), { button: "right" });
  expect(await ada.corner(1)).toEqual(["#o#o#"]);
  await ada.drag(line(0, 2, 0, 4));
  expect(await ada.corner(1)).toEqual(["#o.o."]);
  await ada.press("Undo");
  expect(await ada.corner(1)).toEqual(["#o#o#"]);
  await ada.choose("Dot");
  await ada.drag(line(0, 1, 0, 4));
  expect(await ada.corner(1)).toEqual(["#.#.#"]);

  await ada.press("Reset");
  await expect(ada.page.locator(".board .fault")).toHaveCount(0);
  await ada.choose("Shade");
  await ada.play([[[1, 1]], [[1, 2]]]);
  await expect(ada.page.locator(".board .fault")).toBeVisible();
  await ada.drag([[1, 2]]);
  expect(await ada.corner(2)).toEqual([".....", ".#..."]);

  await ada.press("Reset");
  await ada.drag(line(0, 0, 0, 2), { button: "right" });
  await ada.play([[[0, 1]], [[0, 1]]]);
  expect(await ada.corner(1), "a slip on a dot costs nothing").toEqual(["ooo.."]);
  await ada.drag(line(0, 0, 0, 4));
  await ada.page.reload();
  expect(await ada.corner(1)).toEqual(["#o#.#"]);
  await ada.drag(line(0, 0, 0, 4));
  expect(await ada.corner(1), "nor does a dragged one, even after a reload").toEqual(["ooo.."]);
  await ada.press("Undo");
  expect(await ada.corner(1)).toEqual(["#o#.#"]);
});

test("a finger erases in Erase mode, cancels cleanly and finishes a Shikaku", async ({ visitor }) => {
  const ada = await visitor(phone);
  await ada.hostRoom({ kind: shikaku.name, size: 5 });
  await ada.press("Start");
  await ada.drag(line(0, 0, 1, 1), { cancel: true });
  await ada.drag(line(1, 4, 0, 3), {
    async midway() {
      const badge = await ada.page.locator(".badge").boundingBox();
      const finger = await ada.cells.nth(3).boundingBox();
      if (!badge || !finger) throw new Error("There is no badge.");
      expect(badge.x + badge.width, "the badge is clear of the finger").toBeLessThan(finger.x);
    },
  });
  await expect.poll(() => ada.corner(2)).toEqual(["...##", "...##"]);
  await ada.choose("Erase");
  await ada.drag(line(0, 0, 0, 3));
  await expect.poll(() => ada.corner(2)).toEqual([".....", "....."]);
  await ada.choose("Draw");
  await ada.play(await ada.solution());
  await expect(ada.page.getByRole("heading", { name: "Solved!" })).toBeVisible();
});

test("the largest Heyawake fits a small phone either way up, and is finished by touch", async ({
  visitor,
  rival,
}) => {
  const [ada, ben] = [await visitor(phone), await rival("Ben")];
  const link = await ada.hostRoom({ kind: heyawake.name, size: 12 });
  await ben.join(link.slice(-6));
  await ada.press("Start");
  const solution = await ada.solution();
  const parts = [
    ada.page.getByRole("grid"),
    ada.lane("Ben"),
    ada.page.getByRole("timer"),
    ada.button("Check"),
    ada.remarks,
    ada.page.getByText(heyawake.rule.text),
  ];
  for (const viewport of [{ width: 640, height: 360 }, phone.viewport]) {
    await ada.page.setViewportSize(viewport);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    const { width, height } = await ada.page.evaluate(() => {
      return { width: document.documentElement.scrollWidth, height: document.documentElement.scrollHeight };
    });
    expect({ width, height }).toEqual(viewport);
    expect((await parts[0]?.boundingBox())?.width, "a cell is at least 24 px").toBeGreaterThanOrEqual(
      12 * 24,
    );
  }
  await ada.play(solution);
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
});

test("a tap cycles black, dot and white when asked to, and a finger finishes a Nikoli Heyawake", async ({
  visitor,
}) => {
  const ada = await visitor(phone);
  await ada.page.addInitScript(() =>
    localStorage.setItem("gridrace:prefs", '{"tapCycle":true,"crosshair":true}'),
  );
  await ada.hostPuzzle(small(heyawakeNikoli));
  await ada.press("Start");
  const solution = await ada.solution();
  for (const row of [".#...", ".o...", "....."]) {
    await ada.drag([[0, 1]]);
    await expect.poll(() => ada.corner(1)).toEqual([row]);
  }
  await expect(ada.page.locator(".crosshair rect").last()).toHaveAttribute("x", "40");
  await ada.play(solution);
  await expect(ada.page.getByRole("heading", { name: "Solved!" })).toBeVisible();
});

test("a large board pans and zooms by touch, mouse and keyboard", async ({ visitor }) => {
  const ada = await visitor(phone);
  const { page } = ada;
  await ada.hostPuzzle(strips(50, 20));
  await ada.press("Start");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Shikaku · 50×20 · Imported");
  const grid = page.locator(".cells");
  const area = async () => (await grid.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const fitted = await area();
  await expect(grid).toBeInViewport({ ratio: 0.99 });

  const screen = await page.context().newCDPSession(page);
  const y = fitted.y + 100;
  const fingers = (type: "touchStart" | "touchMove" | "touchEnd", ...xs: number[]) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y, id })) });
  await fingers("touchStart", 160, 200);
  await fingers("touchMove", 100, 260);
  await expect.poll(async () => (await area()).width / fitted.width).toBeCloseTo(4, 1);
  const pinched = await area();
  await fingers("touchMove", 50, 210);
  await fingers("touchEnd");
  await expect.poll(async () => Math.abs((await area()).x - pinched.x + 50)).toBeLessThan(4);
  await expect(page.locator(".board .piece"), "a pinch draws nothing").toHaveCount(0);

  await ada.keys("f");
  expect(await area()).toEqual(fitted);
  await ada.keys("+ + + + - End PageDown PageDown");
  expect((await area()).width / fitted.width).toBeCloseTo(1.5 ** 3, 1);
  await expect(page.locator(".cells [role=row]:last-child > :last-child")).toBeInViewport({ ratio: 0.9 });

  const before = await area();
  await page.mouse.move(150, y);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(190, y);
  await page.mouse.up({ button: "middle" });
  expect((await area()).x - before.x).toBeCloseTo(40, 0);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await area()).width).toBeGreaterThan(before.width);
  await page.getByLabel("Fit the board").click();
  await page.getByLabel("Zoom in").click();
  await page.getByLabel("Zoom in").click();
  await page.getByLabel("Zoom out").click();
  expect((await area()).width / fitted.width).toBeCloseTo(1.5, 1);
});

test("a tap straight after a quick swipe on the board is not lost", async ({ visitor }) => {
  const ada = await visitor(phone);
  await ada.hostPuzzle(strips(5, 4));
  await ada.press("Start");
  await ada.board();
  for (let round = 0; round < 4; round++) {
    await ada.play([
      [
        [0, 0],
        [0, 1],
        [1, 2],
        [2, 3],
        [3, 4],
      ],
    ]);
    await ada.press("Undo");
    await expect(ada.page.locator(".stage .piece")).toHaveCount(0);
  }
});
