import { readFile } from "node:fs/promises";
import type { Prompts } from "../src/wire";
import { amend } from "./support/amend";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { avoidMidnight } from "./support/midnight";
import type { Player } from "./support/player";

async function download(player: Player, start: () => Promise<void>): Promise<string> {
  const [file] = await Promise.all([player.page.waitForEvent("download"), start()]);
  return readFile(await file.path(), "utf8");
}

const confirm = (player: Player, name: string) =>
  player.page.getByRole("dialog").getByRole("button", { name }).click();

test("a passkey brings a player back to a cleared browser, until it is removed", async ({
  visitor,
  server,
}) => {
  const ada = await visitor({ baseURL: `http://localhost:${server.port}` });
  const { page } = ada;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  await devtools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await ada.register("Ada");
  await page.goto("/me");
  await ada.press("Add a passkey");
  await expect(page.getByText("your player never expires")).toBeVisible();
  await ada.press("Add a passkey");
  await expect(page.getByRole("alert")).toHaveText("This device already has a passkey for you.");

  await page.context().clearCookies();
  await page.reload();
  await page.getByRole("link", { name: "Sign in" }).click();
  await ada.press("Sign in with a passkey");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ada");
  await expect(page.getByText(/Added .* last used/)).toBeVisible();
  const data = JSON.parse(await download(ada, () => ada.press("Download my data")));
  expect(data).toMatchObject({ player: { name: "Ada" }, access: { devices: [{ current: true }, {}] } });

  await page.getByRole("button", { name: /^Remove: Passkey from/ }).click();
  await expect(page.getByRole("dialog")).toContainText("your last way to sign in again");
  await confirm(ada, "Remove");
  await expect(page.getByText("Only a cookie knows who you are")).toBeVisible();
  await page.getByRole("link", { name: "Sign in" }).click();
  await ada.press("Sign in with a passkey");
  await expect(page.getByRole("alert")).toContainText("no longer signs anyone in");
});

test("a guest is asked for a name, is offered a code, recovers with it and signs the old device out", async ({
  visitor,
}) => {
  await avoidMidnight();
  const [ada, laptop] = [await visitor(phone), await visitor()];
  const { page } = ada;
  await page.goto("/");
  await ada.press("Play");
  const name = page.getByLabel("Your name on the leaderboard");
  await name.fill("x".repeat(25));
  await ada.press("Start");
  await expect(page.getByRole("alert")).toContainText("24");
  await expect(name).toHaveValue("x".repeat(25));
  await name.fill("Ada Lovelace");
  await ada.press("Start");
  const seen = page.waitForRequest((request) => !!request.postData()?.includes("offerSeen"));
  await page.route("**/api/session/prompts", (route) =>
    amend<Prompts>(route, (prompts) => ({ ...prompts, offer: { streakDays: 3 } })),
  );
  await ada.giveUp();
  await expect(ada.boards).toContainText("Ada Lovelace");

  await expect(page.getByRole("region", { name: "Keep your 3-day streak safe" })).toBeVisible();
  await ada.press("Get a recovery code");
  await seen;
  const code = String(await page.getByRole("code").textContent());
  const save = () => page.getByRole("link", { name: "Save as a file" }).click();
  expect(await download(ada, save)).toContain(code);
  await ada.press("Done");

  // The laptop's guest has a group to lose, and then a race too.
  await laptop.page.route("**/api/groups", (route) => amend(route, () => ({ groups: [{}] })), { times: 1 });
  await laptop.page.goto("/sign-in");
  await expect(laptop.page.getByText("is in a group or an event")).toBeVisible();
  await laptop.page.route("**/api/players/*", (route) => amend(route, () => ({ races: [{}] })), { times: 1 });
  await laptop.page.goto("/sign-in");
  await expect(
    laptop.page.getByText("Passkeys work only at an address that starts with https"),
  ).toBeVisible();
  await expectAccessible(laptop.page, "signing in");
  await laptop.page.getByLabel("Recovery code").fill(code.toLowerCase().replaceAll("-", " "));
  await laptop.press("Sign in with the code");
  await expect(laptop.page.getByRole("dialog")).toContainText("has 1 race on record");
  await confirm(laptop, "Switch player");
  await expect(laptop.page.getByRole("heading", { level: 1 })).toHaveText("Ada Lovelace");

  const devices = laptop.page.getByRole("region", { name: "Devices" }).getByRole("listitem");
  await expect(devices).toHaveText([/This device/, /Last seen/]);
  await laptop.press("Sign out all others");
  await confirm(laptop, "Sign out");
  await expect(devices).toHaveCount(1);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This device was signed out");
});
