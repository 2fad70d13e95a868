import { dayName, timeLeft } from "../src/daily/days";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { avoidMidnight } from "./support/midnight";

test("a week is named by its Monday, and a long wait is told in days", () => {
  expect(dayName(53, "weekly")).toBe("Week of 28 December 2026");
  expect([timeLeft(6.5 * 86_400_000), timeLeft(86_400_000)]).toEqual(["6 days", "24:00:00"]);
});

test("the weekly is played from beside the dailies, and has an archive of weeks", async ({ visitor }) => {
  await avoidMidnight();
  const player = await visitor(phone);
  const { page } = player;
  await page.goto("/daily");
  const week = page.getByRole("region", { name: "This week’s puzzle" });
  await expect(week).toContainText("20×20 expert");
  await expectAccessible(page, "the weekly");
  await week.getByRole("button", { name: "Play" }).click();
  await expect(page.getByRole("heading", { name: /^Weekly #\d+$/ })).toBeVisible();
  await player.press("Start");
  await expect(page.getByRole("gridcell")).toHaveCount(400);
  await player.giveUp();
  await expect(page.getByText("Once its week is over")).toBeVisible();

  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByText("No ranked times yet this week.")).toBeVisible();
  await page.getByRole("link", { name: "Week before" }).click();
  await expect(page.getByRole("button", { name: "Play unranked" })).toBeVisible();
  await expect(page.locator(".archive [aria-current]")).toContainText("Week of");
});

test("the form offers expert where a size has it, and gives a large puzzle more time", async ({
  visitor,
}) => {
  const player = await visitor(phone);
  const { page } = player;
  await page.goto("/");
  await player.choose("5×5");
  await expect(page.getByRole("radio", { name: "Expert" })).toBeDisabled();
  await expect(page.getByText(/Expert starts at \d+×\d+/)).toBeVisible();
  await player.choose("20×20");
  await player.choose("Expert");
  await expect(page.getByLabel("Time limit")).toHaveValue("7200");
});
