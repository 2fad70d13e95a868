import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { Player } from "./support/player";

test("no change reaches a player whom another tab has brought in", async ({ visitor, rival }) => {
  const profile = await visitor(phone);
  const openTab = async (path: string) => {
    const tab = new Player(await profile.page.context().newPage(), true);
    await tab.page.goto(path);
    return tab;
  };
  await profile.register("Ada");
  await profile.page.goto("/me");
  await expect(profile.page.getByText("Changes made here are for Ada.")).toBeVisible();
  const home = await openTab("/");
  await expect(home.page.getByLabel("Your name")).toHaveValue("Ada");
  const { secret } = await (await rival("Cy")).post<{ secret: string }>("/session/transfer");
  const claim = await openTab(`/claim#${secret}`);
  await expect(claim.page.getByText("It replaces Ada")).toBeVisible();

  await (await openTab("/healthz")).register("Ben");
  const refusal = "Nothing was changed, because this browser now plays as Ben.";
  const expectRefused = async (tab: Player, change: () => Promise<void>) => {
    const refused = tab.page.waitForResponse((reply) => reply.status() === 409);
    await change();
    await refused;
    await expect(tab.page.getByRole("alert").first()).toHaveText(refusal);
  };
  await expectRefused(profile, () => profile.rename("Eve"));
  await expectRefused(profile, () => profile.press("Use on another device"));
  await profile.press("Delete my data");
  await expect(profile.page.getByRole("dialog")).toContainText("This deletes the player Ada.");
  await expectRefused(profile, () => profile.press("Delete"));
  await expectAccessible(profile.page, "a refused change");

  for (const button of ["Create a room", "Play", "Practise now"])
    await expectRefused(home, () => home.press(button));
  await expectRefused(home, () => home.page.locator('a[href="/match/shikaku"]').tap());

  await claim.press("Switch player");
  await expect(claim.page.getByRole("alert")).toContainText("Nothing was changed");
  await expect(claim.page.getByText("It replaces Ben")).toBeVisible();

  await profile.press("Go on as Ben");
  await expect(profile.page.getByRole("heading", { level: 1 })).toHaveText("Ben");
  await profile.rename("Benedict");
  await expect(profile.page.getByText("Changes made here are for Benedict.")).toBeVisible();
});
