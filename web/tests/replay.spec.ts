import { roundTicks } from "../src/chart/axis";
import { range } from "../src/game/cells";
import { shikaku } from "../src/kinds/shikaku";
import { type Moment, movesMade, onShow, positionAfter, step } from "../src/replay/timeline";
import type { Message, Run } from "../src/wire";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { avoidMidnight } from "./support/midnight";
import { strips } from "./support/puzzles";

function runOf(...moves: [atMs: number, move: object][]): Run {
  return { moves: moves.map(([atMs, move]) => ({ atMs, move, progress: 0 })) } as Run;
}

test("stepping visits every move, even those of one millisecond, and follows undo and redo", () => {
  const draw = (row: number) => ({ op: "draw", rect: [row, 0, 1, 5] });
  const run = runOf([10, draw(0)], [10, draw(1)], [20, { op: "undo" }], [30, { op: "redo" }]);
  const puzzle = strips(5, 5);
  let moment: Moment = { at: 0 };
  const walk = (by: 1 | -1) =>
    range(5).map(() => {
      moment = step(run, moment, by, 50);
      return [
        moment.at,
        (positionAfter(shikaku.rules, puzzle, run, movesMade(run, moment)).board as []).length,
      ].join();
    });
  expect(walk(1)).toEqual(["10,1", "10,2", "20,1", "30,2", "50,2"]);
  expect(walk(-1)).toEqual(["20,1", "10,2", "10,1", "0,0", "0,0"]);
});

test("a crowd's small boards all show, and of large ones the leader's and the chosen one", () => {
  const runs = range(50).map(() => runOf());
  const shown = (side: number) => onShow(runs, strips(side, side), runs[40]).map((run) => runs.indexOf(run));
  expect(shown(10)).toEqual(range(50));
  expect(shown(50)).toEqual([0, 40]);
});

test("an axis has a few round ticks within its range", () => {
  expect(roundTicks(1437, 1712)).toEqual([1500, 1600, 1700]);
  expect(roundTicks(0, 1, [1000])).toEqual([0]);
  expect(roundTicks(1500, 1500)).toEqual([1500]);
});

test("a race is replayed and reviewed, and a friend races its ghost without seeing the puzzle first", async ({
  visitor,
}) => {
  const [ada, ben] = [await visitor(), await visitor(phone)];
  const { page } = ada;
  const puzzle = strips(5, 5);
  const ackedAt = new Map<number, number>();
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message: Message = JSON.parse(String(payload));
      if (message.type === "ack") ackedAt.set(message.n, performance.now());
    }),
  );
  await ada.hostPuzzle(puzzle);
  await ada.press("Start");
  const solution = await ada.solution();
  await ada.play(solution.slice(0, 1));
  await ada.drag([
    [1, 0],
    [2, 1],
  ]);
  await ada.press("Undo");
  // The server times a stall from when it takes the move, which is no later than its ack.
  const stalledMs = () => performance.now() - (ackedAt.get(3) ?? Number.POSITIVE_INFINITY);
  await expect.poll(stalledMs, { message: "she stalls", intervals: [100] }).toBeGreaterThan(2000);
  await ada.play(solution.slice(1));
  await page.getByRole("link", { name: "Review this race" }).click();

  const pieces = ada.boards.locator(".piece");
  const scrubber = page.getByRole("slider", { name: "Position in the race" });
  const atMove = (n: number) => expect(page.getByText(`Move ${n} of 7`)).toBeVisible();
  await expect(page.getByRole("heading", { name: "Ada solved it" })).toBeVisible();
  const time = (await page.locator(".run-list .score").textContent()) ?? "";
  await expect(page.getByRole("img", { name: `Progress over time. Ada: ${time}.` })).toBeVisible();
  await expect(pieces).toHaveCount(5);

  await test.step("scrub, step and play", async () => {
    await scrubber.press("Home");
    await expect(pieces).toHaveCount(0);
    await ada.keys("ArrowRight ArrowRight");
    await atMove(2);
    await expect(ada.boards.locator(".piece.wrong")).toHaveCount(1);
    await ada.press("Next move");
    await expect(pieces).toHaveCount(1);
    await page.locator(".progress-graph").click({ position: { x: 5, y: 20 } });
    await expect(scrubber).toHaveValue("0");
    await page.getByLabel("Speed").selectOption("16");
    await ada.press("Play");
    await atMove(7);
    await expect(ada.button("Play")).toBeVisible();
  });

  await test.step("review the wrong move and the stall", async () => {
    await page.getByRole("button", { name: /First wrong move cost .* Move 2, .* right again at/ }).click();
    await atMove(2);
    await expect(ada.boards.locator(".outlined")).toHaveAttribute("d", /^M0 40h40.*M40 120h40/);
    await page.locator("[data-finding]", { hasText: "Stalled" }).first().click();
    await expect(ada.remarks).toContainText("Stalled for");
    const stall = page.getByRole("listitem").filter({ hasText: /Stalled for .* after move 3/ });
    await expect(stall.getByRole("link", { name: /^Drill: / })).toHaveAttribute(
      "href",
      /^\/drills\/shikaku\/./,
    );
    await page.getByRole("button", { name: /Stalled for .* after move 3\. Next step/ }).click();
    await atMove(3);
    await expect(ada.remarks).toContainText(/Stalled for [\d.]+ s\. .*\b5\b/);
    await expect(ada.boards.locator(".outlined")).toHaveCount(1);
    await expect(ada.boards.locator(".coordinates")).toHaveCount(1);
    await expectAccessible(page, "the review");
    await ada.press("Previous move");
    await expect(ada.boards.locator(".outlined")).toHaveCount(0);
  });

  await page.evaluate(() =>
    addEventListener("copy", () => {
      document.body.dataset.copied = (document.activeElement as HTMLTextAreaElement).value;
    }),
  );
  const copied = async (button: string) => {
    await ada.press(button);
    return (await page.locator("body").getAttribute("data-copied")) ?? "";
  };
  expect(await copied("Copy link")).toBe(page.url());
  const challenge = await copied("Copy challenge link");

  await ben.page.goto(challenge);
  await expect(ben.page.getByRole("heading", { name: "Can you beat Ada?" })).toBeVisible();
  await expect(ben.page.getByText(time)).toBeVisible();
  await expect(ben.page.locator('.sheet[viewBox="0 0 200 200"]'), "no 5×5 board").toHaveCount(0);
  await expectAccessible(ben.page, "the challenge");
  await ben.press("Race this ghost");
  await ben.press("Start");
  await ben.board();
  expect(ben.puzzle).toMatchObject({ ...puzzle });
  await ben.play(solution.slice(1));
  await expect(ben.lane("Ada’s ghost")).toHaveAttribute("aria-valuenow", "100");
  await ben.play(solution.slice(0, 1));
  await expect(ben.results.filter({ hasText: "Ada" })).toContainText(time);

  await ben.page.getByRole("link", { name: "Review this race" }).click();
  await expect(ben.page.getByRole("slider")).toBeVisible();
  await expect(ben.boards).toHaveCount(2);
  await expect(
    ben.page.getByRole("radio", { name: /Ada\s*ghost/ }),
    "his own run is first",
  ).not.toBeChecked();
  await ben.page.locator(".progress-graph").tap({ position: { x: 5, y: 20 } });
  await expect(ben.boards.locator(".piece")).toHaveCount(0);
  await ben.choose(/Ada\s*ghost/);
  await ben.page.getByRole("button", { name: /First wrong move/ }).tap();
  await expect(ben.boards.locator(".outlined")).toBeInViewport();
  await expect(ben.remarks).toBeInViewport();
  expect(await ben.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await ben.page.goto(challenge.replace(/0$/, "7"));
  await expect(ben.page.getByRole("heading", { name: "No such ghost" })).toBeVisible();
});

test("a missing replay says so, and today's daily is not spoiled", async ({ visitor, rival }) => {
  await avoidMidnight();
  const [ada, { page }] = [await rival("Ada"), await visitor()];
  await ada.join((await ada.post("/daily/shikaku")).code);
  ada.send({ type: "start" });
  await page.goto("/replay/nothing");
  await expect(page.getByRole("heading", { name: "No such replay" })).toBeVisible();

  await ada.until(({ phase }) => phase === "racing");
  ada.send({ type: "giveup" });
  const { replay } = await ada.until(({ phase }) => phase === "finished");
  await page.goto(`/replay/${replay}`);
  await expect(page.getByRole("heading", { name: "No spoilers" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Play today’s daily" })).toHaveAttribute("href", "/daily");
});
