import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";

test("a quick match is rated, shows the change, is rematched, and warns before it is thrown away", async ({
  visitor,
  rival,
}) => {
  const [ada, ben] = [await visitor(phone), await rival("Ben")];
  const { page } = ada;
  await ada.register("Ada");
  await page.goto("/");
  await page
    .getByRole("region", { name: "Quick match" })
    .getByRole("link", { name: /Shikaku/ })
    .tap();
  await expect(page.getByRole("heading", { name: "Looking for a rival" })).toBeFocused();
  const { code } = await ben.post("/match", { kind: "shikaku" });
  await expect(page.getByText("Waiting for both to arrive")).toBeVisible();
  await expect(page.getByRole("heading")).toContainText("Rated");
  await expect(page.getByRole("main").getByRole("button")).toHaveText(["Leave room"]);
  await ben.join(code);

  await expect(page.getByRole("region", { name: "Progress" })).toContainText(/Ada.*1500.*Ben.*1500/);
  await expect(page.locator(".brief").getByText("Rated")).toBeVisible();
  await ada.press("React");
  await ada.press("Good luck!");
  await expect.poll(() => ben.heard).toContainEqual(expect.objectContaining({ reaction: "good-luck" }));
  await expect(page.getByRole("grid")).toBeFocused();
  await ada.play(await ada.solution());
  await ben.until(({ players }) => players.some(({ place }) => place === 1));
  ben.send({ type: "giveup" });
  await expect(page.getByText("Your rating is now 1662 +162")).toBeVisible();
  await expect(page.getByText("Your first time at this size and level")).toBeVisible();
  await expect(ada.results).toContainText([/Ada.*1662.*\+162/, /Ben.*1338.*−162/]);
  await expect(page.getByRole("link", { name: "Ben" })).toHaveAttribute("href", `/p/${ben.id}`);
  const { replay } = await ben.until(({ phase }) => phase === "finished");
  await expect(page.getByRole("link", { name: "Review this race" })).toHaveAttribute(
    "href",
    `/replay/${replay}`,
  );
  ben.send({ type: "rematch" });
  await expect(page.getByText("Ben wants a rematch.")).toBeVisible();
  await expectAccessible(page, "a rated result");
  await ada.press("Rematch");

  await ada.press("Give up");
  await expect(page.getByRole("dialog")).toContainText("counts as a loss");
  await ada.press("Keep solving");
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toContainText("Leaving counts as a loss");
  await ada.press("Stay");
  await expect(page).toHaveURL(`/r/${code}`);
  await page.getByRole("link", { name: "Gridrace" }).tap();
  await ada.press("Leave");
  await expect(ada.button("Create a room")).toBeVisible();
  await ben.until(({ players }) => players.some(({ status, left }) => status === "gave_up" && left));
});

test("a search is cancelled and not resumed by Back, and with nobody there a bot steps in", async ({
  visitor,
}) => {
  const ada = await visitor();
  const { page } = ada;
  const search = page.waitForRequest("**/api/match");
  await page.goto("/match/heyawake-nikoli");
  await expect(page.getByText("is a made-up name. Keep it")).toBeVisible();
  await ada.press("Find a rival");
  const request = await search;
  await page.getByRole("link", { name: "Cancel" }).click();
  await expect.poll(() => request.failure()?.errorText).toContain("ABORTED");
  await page.goBack();
  await ada.press("Find a rival");
  await expect(page.getByRole("timer")).toHaveText(/A bot steps in after \d s/);
  await expectAccessible(page, "searching");

  await expect(page.getByRole("heading", { name: /Unrated/ })).toBeVisible();
  await expect(
    page.getByRole("region", { name: "Progress" }).getByText("bot", { exact: true }),
  ).toBeVisible();
  await ada.giveUp();
  await expect(ada.results.getByText("bot", { exact: true })).toBeVisible();
  await expect(ada.results.getByRole("link"), "a bot has no profile").toHaveCount(1);
  await expect(page.getByText("Your rating")).toHaveCount(0);
  await ada.press("New opponent");
  await expect(page.getByRole("heading", { name: "Looking for a rival" })).toBeVisible();
});
