import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { avoidMidnight } from "./support/midnight";
import { actAs, begin } from "./support/records";

test("the home page leads back to races that were begun on another device", async ({ visitor, rival }) => {
  await avoidMidnight();
  const elsewhere = await rival("Ada");
  await begin(elsewhere, "/daily/shikaku");
  const code = await begin(elsewhere, "/rooms", { kind: "shikaku", size: 5, untimed: true });
  const ada = await visitor(phone);
  const { page } = ada;
  await actAs(ada, elsewhere);
  await page.goto("/");
  const races = page.getByRole("region", { name: /^Your unfinished race/ }).getByRole("listitem");
  await expect(races).toHaveText([
    new RegExp(`5×5.*Room ${code} · untimed`),
    /7×7.*Daily #\d+ · \d+ min left Ranked/,
  ]);
  await expect(races.first()).toBeInViewport();
  await expectAccessible(page, "the unfinished races");

  await races.first().getByRole("link", { name: "Resume" }).tap();
  await ada.giveUp();
  await page.getByRole("link", { name: "Review" }).waitFor();
  await page.goBack();
  await expect(races).toHaveText([/Daily/]);
});

test("practice and a room can each be untimed, and both choices are remembered", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await page.goto("/");
  await page.getByLabel("Practise without a clock").check();
  await page.reload();
  const made = page.waitForRequest("**/api/rooms");
  await ada.press("Practise now");
  expect((await made).postDataJSON()).toMatchObject({ untimed: true });
  await expect(page).toHaveURL(/\/r\//);

  await page.goto("/");
  const options = page.locator("summary", { hasText: "More options" });
  await expect(options).toContainText("20 min limit");
  await options.click();
  await page.getByLabel("Time limit").selectOption("Untimed");
  await page.reload();
  await expect(options).toContainText("Untimed");
  await ada.press("Create a room");
  await expect(page.getByText("Untimed · live boards")).toBeVisible();
  await options.click();
  await page.getByLabel("Time limit").selectOption("5 min");
  await expect(page.getByText("5 min · live boards")).toBeVisible();
});
