import { kinds } from "../src/kinds";
import { loadLesson } from "../src/kinds/lesson";
import { expect, phone, test } from "./support/fixtures";

test("the first page transfers at most 80 KB, and its icons and preview are served", async ({
  visitor,
  own,
}) => {
  await own.start();
  const { page } = await visitor({ baseURL: own.url });
  await page.goto("/", { waitUntil: "networkidle" });
  const sizes = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap((entry) => (entry instanceof PerformanceResourceTiming ? entry.transferSize : [])),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  test
    .info()
    .annotations.push({ type: "first page", description: `${total} bytes in ${sizes.length} requests` });
  expect(total).toBeGreaterThan(30_000);
  expect(total).toBeLessThanOrEqual(80_000);

  const widths = await page
    .locator('link[rel*="icon"]:not([type]), meta[property="og:image"]')
    .evaluateAll((tags) =>
      Promise.all(
        tags.map(async (tag) => {
          const image = Object.assign(new Image(), {
            src: tag.getAttribute("href") ?? tag.getAttribute("content"),
          });
          await image.decode();
          return image.naturalWidth;
        }),
      ),
    );
  expect(widths).toEqual([1200, 32, 180]);
});

test("a pasted puzzle is refused with the reason, or raced with hints and exported", async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor()];
  const { page } = ada;
  await page.goto("/");
  await ada.rename("Ada");
  await ada.press("Bring your own puzzle");
  const field = page.getByLabel("Your puzzle");
  await field.fill("https://puzz.link/p?nurikabe/24/14/2j4");
  await page.getByText("More options").click();
  await expect(page.getByLabel("Time limit")).toHaveValue("3600");
  await ada.press("Create a room");
  await expect(page.getByRole("alert")).toContainText("nurikabe");
  await expect(field).toHaveValue(/nurikabe/);
  await field.fill(' "puzz.link/p?shikaku/3/2/2j4"\n');
  await ada.press("Create a room");
  await expect(page.getByText("Hints are free while you play alone")).toBeVisible();

  await ben.join("Ben", await page.getByLabel("Invite link").inputValue());
  await expect(ben.page.getByRole("heading", { name: "Shikaku · 3×2 · Imported" })).toBeVisible();
  await expect(ben.page.getByText("Hints are off.")).toBeVisible();
  await page.getByLabel("Hints in a race").selectOption("+2 min each");
  await expect(ben.page.getByText("Each hint adds 2 min")).toBeVisible();
  await ada.press("Start");
  await page.getByRole("button", { name: /^Hint/ }).click();
  await ada.play(await ada.solution());
  await expect(page.getByRole("heading", { name: "1st so far" })).toBeFocused();
  await ben.play(await ben.solution());
  await expect(ada.results).toHaveText([/^1stBen/, /^2ndAda.*1 hint · \+2 min2:\d\d/]);
  await expect(page.getByRole("heading", { name: "You came 2nd" })).toHaveAccessibleDescription(/behind Ben/);

  const link = "https://puzz.link/p?shikaku/3/2/2j4";
  await expect(page.getByRole("link", { name: "Open on puzz.link" })).toHaveAttribute("href", link);
  const focused = await ada.record("button:focus");
  await ada.press("Copy puzzle link");
  await expect.poll(focused).toContain("Copied");
  await page.goBack();
  await expect(field).toHaveValue(/shikaku/);
  await field.clear();
  await field.press("ControlOrMeta+V");
  await expect(field).toHaveValue(link);
});

test("practice takes one press, on the settings used last, and Back leaves it", async ({ visitor }) => {
  const ada = await visitor(phone);
  await ada.page.goto("/");
  await ada.choose("5×5");
  await ada.page.reload();
  await expect(ada.page.getByRole("radio", { name: "5×5" })).toBeChecked();
  await ada.press("Practise now");
  await expect(ada.cells).toHaveCount(25);
  await ada.page.goBack();
  await expect(ada.page.getByRole("heading", { level: 1 })).toBeFocused();
  await ada.page.goForward();
  await expect(ada.cells).toHaveCount(25);
});

test("each lesson fits a phone and has a board to solve, and Back returns to the list", async ({
  visitor,
}) => {
  const ada = await visitor({ viewport: phone.viewport });
  const { page } = ada;
  await page.goto("/");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  for (const [i, kind] of kinds.entries()) {
    await page.getByRole("heading", { level: 2 }).getByRole("link").nth(i).click();
    await expect(page.getByRole("heading", { level: 1, name: kind.title })).toBeFocused();
    const { starter, contrast } = await loadLesson(kind);
    if (contrast)
      await expect(page.getByRole("row", { name: /^Three cells/ }).getByRole("cell")).toHaveText([
        "Forbidden",
        "Allowed",
      ]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    ada.puzzle = starter.puzzle;
    await page.getByRole("grid").evaluate((grid) => grid.scrollIntoView({ block: "center" }));
    await ada.play(await ada.solution());
    await expect(page.locator(".try-board .sheet.solved")).toBeVisible();
    await page.goBack();
  }
  await page.goto("/learn/nothing");
  await expect(page.getByRole("heading")).toHaveText("No such page");
  await page.route("**/assets/lesson-*", (route) => route.abort());
  await page.goto(`/learn/${kinds[0].name}`);
  await expect(page.getByRole("heading")).toHaveText("This page did not load");
});

test("settings are remembered, and the theme is right before the client runs", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await page.goto("/");
  await ada.press("Settings");
  await ada.choose("Dark");
  const switches = page.getByRole("dialog").getByRole("checkbox");
  for (const box of await switches.all()) await box.click();
  await page.keyboard.press("Escape");
  await expect(ada.button("Settings")).toBeFocused();
  await page.reload();
  await ada.press("Settings");
  await expect(switches).toHaveCount(4);
  expect(await switches.evaluateAll((boxes: HTMLInputElement[]) => boxes.map((box) => box.checked))).toEqual([
    false,
    true,
    true,
    true,
  ]);
  await page.route("**/assets/main-*.js", (route) => route.abort());
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(24, 23, 22)");
});

test("an invite goes by the share sheet or a QR code", async ({ visitor }) => {
  const ada = await visitor(phone);
  const shared: ShareData[] = [];
  await ada.page.exposeFunction("shareSheet", (data: ShareData) => void shared.push(data));
  await ada.page.addInitScript("navigator.share = (data) => shareSheet(data)");
  const url = await ada.hostRoom({ kind: kinds[0].name });
  await ada.press("Share");
  await expect.poll(() => shared).toMatchObject([{ url }]);
  await ada.press("Show QR code");
  await expect(ada.page.getByRole("img", { name: `QR code of ${url}` })).toBeInViewport({ ratio: 1 });
});
