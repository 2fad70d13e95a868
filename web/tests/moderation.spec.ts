import { execFileSync } from "node:child_process";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { program } from "./support/server";

test("a reported name is replaced by a moderator, and given back from the log", async ({
  visitor,
  rival,
  server,
}) => {
  const [mia, rude] = [await visitor(), await rival("<i>Rude</i>")];
  const { page } = mia;
  await page.goto(`/p/${rude.id}`);
  await mia.press("Report name");
  await page.getByLabel("It is offensive").check();
  await mia.press("Send report");
  await expect(page.getByText("Your report is with the moderators")).toBeVisible();
  await page.goto("/moderation");
  await expect(page.getByRole("heading", { name: "For moderators" })).toBeVisible();

  const id = await page.evaluate(
    async () => (await (await fetch("/api/session", { method: "POST" })).json()).player.id,
  );
  execFileSync(program("gridrace"), ["admin", "--data", server.data, "appoint", id], { env: {} });
  await page.goto("/me");
  await page.getByRole("link", { name: "Moderation" }).click();
  const card = page.getByRole("article", { name: "<i>Rude</i>" });
  await expect(card).toContainText("It is offensive");
  await mia.press("Rename");
  await page.getByLabel("New name").fill("Admin");
  await mia.press("Rename and lock");
  await expect(page.getByRole("alert")).toContainText("people who run this site");
  await expectAccessible(page, "the queue");
  await page.getByLabel("New name").fill("Polite");
  await mia.press("Rename and lock");
  await expect(page.getByText("Nothing is waiting.")).toBeVisible();

  await page.getByRole("link", { name: "Log", exact: true }).click();
  await expect(page.getByText("From “<i>Rude</i>” to “Polite”")).toBeVisible();
  await mia.press("Undo");
  await expect(page.getByText("From “Polite” to “<i>Rude</i>”")).toBeVisible();
});

test("the privacy page shows this server's settings, as text", async ({ visitor }) => {
  const { page } = await visitor();
  await page.goto("/");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("link", { name: "Privacy" }).click();
  await expect(page.getByText("has not given a contact")).toBeVisible();
  await page.route("**/api/privacy", (route) =>
    route.fulfill({ json: { contact: "<b>Olga</b>", replayDays: 7 } }),
  );
  await page.reload();
  await expect(page.getByText("<b>Olga</b>")).toBeVisible();
  await expect(page.getByText("7 days. Those of events")).toBeVisible();
  await expectAccessible(page, "the privacy page");
});
