import type { GroupKey } from "../src/wire";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { avoidMidnight } from "./support/midnight";
import { actAs, begin } from "./support/records";

test("a group is made, joined by its link, raced in, and closed to someone removed", async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor(phone)];
  await ada.register("Ada");
  await ada.page.goto("/");
  await ada.page.getByRole("link", { name: "Make a group" }).click();
  await ada.page.getByLabel("Group’s name").fill("<b>Lovelaces</b>");
  await ada.press("Make");
  await expect(ada.page.getByRole("heading", { level: 1 })).toHaveText("<b>Lovelaces</b>");
  const [groupUrl, link] = [ada.page.url(), await ada.page.getByLabel("Invite link").inputValue()];

  await ben.page.goto(groupUrl);
  await expect(ben.page.getByRole("heading", { level: 1 })).toHaveText("No such group");
  await ben.page.goto(link.toLowerCase());
  await expect(ben.page.getByRole("heading", { level: 1 })).toHaveText("<b>Lovelaces</b>");
  await ben.page.getByLabel("Your name").fill("Ben");
  await ben.press("Join");
  await expect(ben.page.getByRole("list", { name: "Not played yet" })).toHaveText("AdaBen");

  await ada.press("Run an event");
  await expect(ada.page).toHaveURL(/\/e\//);
  await ada.page.goBack();
  await ada.press("Race together");
  await expect(ada.page).toHaveURL(/\/r\//);
  await ben.page.goto("/");
  await ben.page.locator(".gathering", { hasText: "Ada’s room" }).getByRole("button").click();
  await expect(ben.page).toHaveURL(ada.page.url());
  await ben.page.goto(groupUrl);
  await ben.page.locator(".gathering", { hasText: "Ada’s event" }).getByRole("button").click();
  await expect(ben.page).toHaveURL(/\/e\//);
  await expect(ben.page.getByRole("button", { name: /Leave/ })).toBeVisible();

  await ada.page.goto(groupUrl);
  await ada.press("Remove Ben");
  await ada.page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(ada.page.getByText("1 member")).toBeVisible();
  await ben.page.goto(link);
  await expect(ben.page.getByRole("main")).toContainText("may have renewed it");

  await ada.page.getByLabel("Group’s name").fill("Byrons");
  await ada.press("Rename");
  await expect(ada.page.getByRole("heading", { level: 1 })).toHaveText("Byrons");
  await ada.press("Delete group");
  await ada.page.getByRole("dialog").getByRole("button", { name: "Delete group" }).click();
  await expect(ada.page.getByRole("heading", { name: "What a group has" })).toBeVisible();
});

test("a member's ghost is offered once the daily is played", async ({ visitor, rival }) => {
  await avoidMidnight();
  const [ada, ben, player] = [await rival("Ada"), await rival("Ben"), await visitor(phone)];
  const { page } = player;
  const { id, invite } = await ada.post<GroupKey>("/groups", { name: "Office" });
  await ben.post("/groups/join", { invite });
  const [code] = await Promise.all([begin(ada, "/daily/shikaku"), begin(ben, "/daily/shikaku")]);
  await actAs(player, ada);
  await ben.solve();
  await ben.until(({ phase }) => phase === "finished");

  await page.goto("/daily/shikaku");
  await page.getByRole("link", { name: "Office" }).click();
  await page.getByRole("link", { name: "Go to the group’s page" }).click();
  await expect(page.getByRole("table", { name: "This week" })).toContainText(/1stBen5/);
  await expect(player.button("Race the ghost of Ben")).toBeHidden();

  await ada.solve();
  await page.goto(`/r/${code}`);
  await page.getByRole("link", { name: "Office 2nd of 2" }).click();
  await expect(page).toHaveURL(`/g/${id}?daily=shikaku`);
  await expect(player.button("Race the ghost of Ben")).toBeVisible();
  await expectAccessible(page, "a group");
  await player.press("Race the ghost of Ben");
  await expect(page.getByRole("listitem").filter({ hasText: "Ben" })).toContainText("ghost", {
    ignoreCase: true,
  });
});
