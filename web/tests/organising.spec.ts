import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";

test("a host runs a delayed race without racing, commentates on it, revokes the link and ends it", async ({
  visitor,
  rival,
}) => {
  const ada = await visitor();
  const { page } = ada;
  await page.goto("/");
  await page.getByText("More options").click();
  await page.getByLabel("Delay for spectators").selectOption("600");
  await page.getByLabel("Host without racing").check();
  await ada.press("Create a room");
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Host, not racing");
  await ada.press("Start");
  await expect(page.getByRole("alert")).toContainText("Nobody is here to race");

  const ben = await rival("Ben");
  await ben.join(page.url().slice(-6));
  await expectAccessible(page, "an organiser's lobby");
  await ada.press("Start");
  await ben.solve(0, 1);
  await expect.poll(() => ada.progress("Ben")).toBeGreaterThan(0);
  await expect(ada.boards).toHaveCount(1);
  await expect(ada.boards.locator(".piece")).toHaveCount(0);

  const opened = page.context().waitForEvent("page");
  await ada.press("Open commentator’s view");
  const commentary = await opened;
  const pieces = commentary.getByRole("region", { name: "Boards" }).locator(".piece");
  await expect(pieces).toHaveCount(1);
  await page.getByText("Commentator’s link").click();
  await expect(page.getByLabel("Commentator’s link")).toHaveValue(commentary.url());
  await expectAccessible(page, "an organiser's race");
  await ada.press("Revoke the link");
  await expect(commentary.getByRole("alert")).toContainText("no longer valid");
  await expect(pieces).toHaveCount(0);

  // A new link differs only in its fragment, so the open page must notice it without a load.
  await ada.press("Make the link");
  const link = await page.getByLabel("Commentator’s link").inputValue();
  await commentary.goto(link);
  await expect(pieces).toHaveCount(1);
  await commentary.goto(link.replace("#", "?overlay#"));
  await expect(commentary.locator(".piece")).toHaveCount(1);

  await ada.press("End the race");
  await ada.press("End it now");
  await expect(ada.results).toHaveText([/Ben/]);
  await ada.press("Players");
  await page.getByLabel("Host without racing").click();
  await ben.until(({ waiting }) => waiting.length === 1);
});
