import { shikaku } from "../src/kinds/shikaku";
import type { Session } from "../src/wire";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { avoidMidnight } from "./support/midnight";
import { small } from "./support/puzzles";
import { actAs, begin } from "./support/records";

test("a profile shows a player's record, and their private races only to them", async ({
  visitor,
  rival,
}) => {
  await avoidMidnight();
  const [asAda, asBen] = [await rival("Ada"), await rival("Ben")];
  const kind = "shikaku";
  // The three countdowns run together.
  const solo = [await begin(asAda, "/daily/shikaku"), await begin(asAda, "/rooms", { kind, size: 5 })];
  const [{ code }] = await Promise.all([asAda.post("/match", { kind }), asBen.post("/match", { kind })]);
  await Promise.all([asAda.join(code), asBen.join(code)]);
  const [ada, ben] = [await visitor(), await visitor(phone)];
  await Promise.all([actAs(ada, asAda), actAs(ben, asBen)]);
  await asBen.until(({ phase }) => phase === "racing");
  for (const room of [...solo, code]) {
    await asAda.join(room);
    await asAda.solve();
    await asAda.until(({ players }) => players.some(({ status }) => status === "solved"));
  }
  asBen.send({ type: "giveup" });
  await asAda.until(({ players }) => players.some(({ change }) => change > 0));

  const { page } = ada;
  await page.reload();
  const section = (name: string, on = page) => on.getByRole("region", { name, exact: true });
  await expect(section("Shikaku rating").getByRole("definition")).toHaveText(["1662", "1"]);
  await expect(page.getByRole("img", { name: /^Rating over time: .* to 1662 / })).toBeVisible();
  await expect(section("Daily streaks")).toContainText("Shikaku 7×7 easy1 day");
  await expect(section("Best times and averages")).toContainText("Shikaku 5×5 easy");
  const races = section("Past races").getByRole("listitem");
  await expect(races).toHaveCount(3);
  const match = races.filter({ hasText: "Rated match" });
  await expect(match).toContainText("1st of 2 · +162");
  await expect(match.getByRole("link")).toHaveAttribute("href", /^\/replay\/\w+/);
  await ada.rename("<i>عدا</i>");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>عدا</i>");
  await expectAccessible(page, "one's own profile");

  await ben.page.goto("/ratings");
  await expect(section("Your place", ben.page).getByRole("definition")).toHaveText(["1338", /^\d+\w\w$/]);
  // Another test on this server may have rated a Ben too, and then each has a tag.
  const ownRow = ben.page.getByRole("row", { name: /Ben (#\w+ )?you/ });
  await expect(ownRow).toContainText("1338 provisional");
  await expect(ben.page.getByText("ranks below all the others")).toBeVisible();
  await expectAccessible(ben.page, "the ratings");
  await ben.page.getByRole("link", { name: "<i>عدا</i>" }).click();
  await expect(ben.page).toHaveURL(`/p/${asAda.id}`);
  await expect(section("Past races", ben.page).getByRole("listitem")).toHaveCount(2);
  await expect(section("Your identity", ben.page)).toHaveCount(0);
});

test("a link carries an identity to another device once, and only after a yes", async ({ visitor }) => {
  const [ada, other] = [await visitor(), await visitor(phone)];
  await ada.page.goto("/me");
  await ada.rename("Ada");
  await ada.press("Use on another device");
  const link = await ada.page.getByLabel("One-time link").inputValue();
  await expect(ada.page.getByRole("img", { name: `QR code of ${link}` })).toBeVisible();
  await expectAccessible(ada.page, "the one-time link");

  const { page } = other;
  const heading = page.getByRole("heading", { level: 1 });
  await page.goto("/me");
  const guest = String(await heading.textContent());
  await page.goto(link);
  await expect(page.getByText(`It replaces ${guest}`)).toBeVisible();
  await expect(page).toHaveURL("/claim");
  await expectAccessible(page, "the question");
  await other.press("Cancel");
  await page.goto("/me");
  await expect(heading).toHaveText(guest);

  await page.goto(link);
  await expect(page).toHaveURL("/claim");
  await page.reload();
  await other.press("Switch player");
  await expect(heading).toHaveText("Ada");

  await page.goto("/claim");
  await expect(heading).toHaveText("This link is incomplete");
  await page.goto(link);
  await other.press("Switch player");
  await expect(heading).toHaveText("This link has been used or has expired");
});

test("deleting asks first, then clears the server and this browser", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await ada.hostPuzzle(small(shikaku));
  await ada.press("Start");
  await ada.play((await ada.solution()).slice(0, 1));
  const stored = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
  await expect.poll(stored).toContain("draw");
  const { player }: Session = await page.evaluate(async () =>
    (await fetch("/api/session", { method: "POST" })).json(),
  );

  await page.goto(`/p/${player.id}`);
  const heading = page.getByRole("heading", { level: 1 });
  await ada.press("Delete my data");
  await expect(page.getByRole("dialog")).toContainText(/What goes: your name.*What stays: your moves/);
  await expectAccessible(page, "the confirmation");
  await ada.press("Keep it");
  await page.reload();
  await expect(heading).toHaveText("Ada");

  await ada.press("Delete my data");
  await ada.press("Delete");
  await expect(heading).toHaveText("Your data is deleted");
  expect(await stored()).not.toContain("draw");
  expect(await page.context().cookies()).toEqual([]);
  await page.reload();
  await expect(heading).toHaveText("No such player");
});
