import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { kindNamed } from "../src/kinds";
import type { Dailies, Replay } from "../src/wire";
import { amend } from "./support/amend";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { avoidMidnight } from "./support/midnight";
import { small } from "./support/puzzles";

const file = (name: string, buffer: Buffer) => ({ name, mimeType: "text/plain", buffer });

/** Drops files on the page, outside the field. */
async function drop(page: Page, files: Record<string, string>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
}

test("a puzzle comes by paste or in a file, and a refusal loses nothing", async ({ visitor }) => {
  const ada = await visitor(phone);
  const { page } = ada;
  const field = page.getByLabel("Your puzzle");
  const alert = page.getByRole("alert");
  await page.goto("/");
  await ada.press("Bring your own puzzle");
  const typed = "\t2\t\n\t\t5\n";
  await field.focus();
  await page.keyboard.insertText(typed);
  await ada.press("Create a room");
  await expect(field).toHaveAccessibleDescription(/^The numbers add up to 7, but those of a 3×2 .* 63 kB/);
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await expect(alert).toBeInViewport();

  for (const [files, says] of [
    [{ "big.txt": ". ".repeat(200_000) }, "“big.txt” has more than 63 kB"],
    [{ "book.xlsx": "PK\x03\x04\0" }, "“book.xlsx” is not plain text"],
    [{ "none.txt": "" }, "“none.txt” is empty"],
    [{ "a.txt": "1", "b.txt": "2" }, "one file at a time"],
  ] as const) {
    await drop(page, files);
    await expect(alert).toContainText(says);
    await expect(field).toHaveValue(typed);
  }

  await drop(page, { "grid.csv": "2,,\n,,4" });
  await expect(field).toHaveValue("2,,\n,,4");
  await expect(page.getByRole("status").filter({ hasText: "Read “grid.csv”." })).toBeVisible();
  await expectAccessible(page, "a puzzle from a file");
  await ada.press("Bring back the earlier text");
  await expect(field).toHaveValue(typed);
  await expect(field).toBeFocused();

  const chooser = page.waitForEvent("filechooser");
  await ada.keys("Tab Enter");
  await (await chooser).setFiles(
    file("sheet.txt", Buffer.from("\ufeff\t\t\t\r\n3\t\t6\t\r\n\t3\t\t\r\n", "utf16le")),
  );
  await expect(field).toHaveValue("\t\t\t\n3\t\t6\t\n\t3\t\t\n");
  await field.fill("2\t\t\n\t\t4".padEnd(62_990));
  await ada.press("Create a room");
  await expect(page.getByRole("heading", { name: "Shikaku · 3×2 · Imported" })).toBeVisible();
});

test("a three-whites puzzle is exported as its record, which imports again", async ({ visitor }) => {
  await avoidMidnight();
  const ada = await visitor();
  const { page } = ada;
  const kind = kindNamed("heyawake");
  if (!kind) throw new Error("There is no three-whites kind.");
  await ada.hostPuzzle(small(kind));
  await ada.press("Start");
  await ada.giveUp();
  const download = async () => {
    const started = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download puzzle" }).click();
    return file((await started).suggestedFilename(), await readFile(await (await started).path()));
  };
  const saved = await download();
  expect(saved.name).toMatch(/^heyawake-\d+x\d+\.json$/);
  expect(JSON.parse(String(saved.buffer))).toEqual(ada.puzzle);
  await page.getByRole("link", { name: "Review this race" }).click();
  await expect(page).toHaveURL(/replay/);
  expect(await download()).toEqual(saved);
  await ada.press("Copy record");

  // A daily's record would spoil it until its day is over.
  const today: Dailies = await page.evaluate(async () => (await fetch("/api/daily")).json());
  for (const [number, offers] of [
    [today.number - 1, 1],
    [today.number, 0],
  ] as const) {
    await page.route("**/api/replays/*", (route) =>
      amend<Replay>(route, (replay) => ({ ...replay, daily: { id: kind.name, number } })),
    );
    const asked = page.waitForResponse("**/api/daily");
    await page.reload();
    await (await asked).finished();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await expect(ada.button("Copy record")).toHaveCount(offers);
  }

  await page.goto("/");
  await ada.press("Bring your own puzzle");
  const field = page.getByLabel("Your puzzle");
  await field.press("ControlOrMeta+V");
  await expect(field).toHaveValue(String(saved.buffer).trim());
  await page.locator("input[type=file]").setInputFiles(saved);
  await expect(field).toHaveValue(String(saved.buffer));
  await ada.press("Create a room");
  await expect(page.getByRole("heading", { name: /^Heyawake.*Imported$/ })).toBeVisible();
});
