import { kinds } from "../src/kinds";
import { axeViolations, expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";

test("axe finds no violation on the pages outside a room", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  // A variant, whose name has a dash, has its kind's lesson with other words and pictures.
  const lessons = kinds.filter(({ name }) => !name.includes("-")).map(({ name }) => `/learn/${name}`);
  await page.goto("/");
  for (const path of ["/learn", ...lessons, "/r/AAAAAA", "/"]) {
    await ada.follow(path);
    await page.getByRole("heading", { level: 1 }).waitFor();
    if (path === "/") await page.getByText("More options").click();
    await expectAccessible(page, path);
  }
  await ada.press("Bring your own puzzle");
  await ada.press("Create a room");
  await expectAccessible(page, "a refused import");
  await ada.press("Settings");
  await expectAccessible(page, "the settings");

  await page.evaluate(() => document.querySelector("dialog")?.append(document.createElement("button")));
  expect(await axeViolations(page, ["wcag2a"]), "a button with no name is caught").toEqual([
    expect.stringMatching(/^button-name: /),
  ]);
});

test("axe finds no violation in any phase of a room", async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor(phone)];
  const line = await ben.unreliableLine();
  await ben.join("Ben", await ada.hostRoom({ kind: kinds[0].name, size: 5 }));
  await expectAccessible(ada.page, "the host's lobby");
  await ben.press("Show QR code");
  await ben.page.getByRole("img", { name: /QR code/ }).waitFor();
  await expectAccessible(ben.page, "the QR code");
  await ben.press("Done");
  await expectAccessible(ben.page, "a guest's lobby");

  // Ben's tab hears nothing after the countdown begins, so it stays up for as long as axe needs.
  line.downAfter = "countdown";
  await ada.press("Start");
  await ben.page.getByRole("timer", { name: "Countdown" }).waitFor();
  await line.cut();
  await expect(ben.page.getByText("Connection lost.")).toBeVisible();
  await expectAccessible(ben.page, "the countdown, disconnected");
  await ben.press("Try now");
  line.up = true;
  await ben.page.evaluate(() => dispatchEvent(new Event("online")));
  await ben.cells.first().waitFor();
  await expectAccessible(ben.page, "the race on a phone");
  await expectAccessible(ada.page, "the race");

  await ada.play(await ada.solution());
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeFocused();
  await expectAccessible(ada.page, "watching");
  await ben.giveUp();
  await expect(ben.page.getByRole("heading", { name: "Ada wins" })).toBeFocused();
  await expectAccessible(ada.page, "the winner's results");
  await expectAccessible(ben.page, "results on a phone");
});
