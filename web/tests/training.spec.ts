import type { Page } from "@playwright/test";
import type { Cell, Rect } from "../src/game/cells";
import type { Puzzle } from "../src/game/rules";
import { techniqueSentences } from "../src/training/technique-sentences";
import { compare, trendOf } from "../src/training/trend";
import type { Drill, Grade, Techniques, TimeSummary } from "../src/wire";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import type { Gesture } from "./support/player";

const nextDrill = async (page: Page): Promise<Drill> =>
  (await page.waitForResponse((reply) => reply.url().includes("/api/drills/"))).json();

/** The gesture of a drill's first mark with a grade. */
function gesture(drill: Drill, grade: Grade): Gesture {
  const move = drill.marks.find((mark) => mark.grade === grade)?.move as { rect?: Rect; cells: [Cell] };
  if (!move.rect) return move.cells;
  const [row, col, height, width] = move.rect;
  return [
    [row, col],
    [row + height - 1, col + width - 1],
  ];
}

test("a drill is reached from Learn, and done by keyboard", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await page.goto("/learn");
  const listed = page.waitForResponse("**/api/drills");
  await page.getByRole("link", { name: "Drill a technique" }).click();
  const { techniques }: Techniques = await (await listed).json();
  for (const { kind, name } of techniques)
    expect(techniqueSentences).toHaveProperty([kind.replace(/-.*/, ""), name]);

  const first = nextDrill(page);
  await page.getByRole("link", { name: "Only reach" }).click();
  const drill = await first;
  const status = page.locator(".drill-task").getByRole("status");
  await expect(status).toContainText("only one number can reach");
  await expect(page.getByRole("grid")).toBeFocused();
  await ada.type([gesture(drill, "wrong")]);
  await expect(status).toContainText("Not that one.");
  await expect(ada.remarks).toContainText("Why not:");
  await expectAccessible(page, "a wrong answer to a drill");
  await ada.type([gesture(drill, "proved")]);
  await expect(status).toContainText("Right!");
  await expect(page.getByRole("button", { name: "Next drill" })).toBeFocused();
  await expect(page.getByRole("definition")).toHaveText(["1", "0"]);

  await ada.keys("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await ada.keys("h");
  await expect(ada.remarks).toContainText(/Hint.*Only the/);
  await ada.keys("h");
  await expect(status).toContainText("Now find one without the hint.");
});

test("a Heyawake drill is done by touch, and its own marks stay", async ({ visitor }) => {
  const ben = await visitor(phone);
  const { page } = ben;
  const first = nextDrill(page);
  await page.goto("/drills/heyawake-nikoli/way-out");
  const drill = await first;
  ben.puzzle = drill.puzzle as Puzzle;
  const position = await ben.board();
  const [blacks] = drill.position as [{ cells: [Cell] }];
  await ben.play([[blacks.cells[0]]]);
  expect(await ben.board()).toEqual(position);
  await ben.play([gesture(drill, "proved")]);
  await expect(page.getByText("You found it at the first try.")).toBeInViewport();
  await expect(page.getByRole("definition")).toHaveText(["1", "1"]);
});

test("times are compared in words", () => {
  const words = (ms?: number, bestMs?: number) => compare({ ms, bestMs, averageMs: bestMs && 30_000 })?.words;
  expect([words(), words(9000), words(18_500, 20_000), words(25_000, 20_000), words(95_000, 20_000)]).toEqual(
    [
      undefined,
      "Your first time at this size and level",
      "New personal best, by 1.50 s",
      "5.00 s faster than your recent average",
      "1:05 slower than your recent average",
    ],
  );
  const trend = (beforeMs?: number) =>
    trendOf({ averageMs: 900, beforeMs, recentMs: [1, 2] } as TimeSummary).words;
  expect([trend(), trend(1000), trend(910), trend(750)]).toEqual([
    "6 more solves for a trend",
    "10% faster",
    "Steady",
    "20% slower",
  ]);
});
