import { keyName } from "../src/board/keyName";
import { expect, test } from "./support/fixtures";

test("a key goes by its letter on a Latin layout, and by its place on any other", () => {
  const cases: [layout: string, key: string, code: string, name: string][] = [
    ["Russian", "я", "KeyZ", "z"],
    ["Russian", "ю", "Period", "."],
    ["Greek", "δ", "KeyD", "d"],
    ["Arabic", "لا", "KeyB", "b"],
    ["Hindi", "्", "KeyD", "d"],
    ["an input method", "Process", "KeyU", "u"],
    ["German", "z", "KeyY", "z"],
    ["Dvorak", ".", "KeyE", "."],
    ["Turkish F", "ğ", "KeyE", "ğ"],
    ["French", "é", "Digit2", "2"],
    ["French", "-", "Digit6", "-"],
    ["any", "Backspace", "CapsLock", "backspace"],
  ];
  for (const [layout, key, code, name] of cases) expect(keyName({ key, code }), layout).toBe(name);
});

test("letters and Ctrl+Z work on a Russian layout", async ({ visitor }) => {
  const { page } = await visitor();
  await page.goto("/learn/heyawake");
  await page.getByRole("grid").focus();
  // Playwright's own keyboard is always a US one.
  const keyboard = await page.context().newCDPSession(page);
  const ctrl = 2;
  const press = (key: string, code: string, modifiers = 0) =>
    keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  const cell = page.getByRole("gridcell").first();
  await press("в", "KeyD");
  await expect(cell).toHaveAccessibleName(/: dot/);
  await press("я", "KeyZ", ctrl);
  await expect(cell).toHaveAccessibleName(/: white/);
});

test("a board in a longer page takes letters while in sight, and leaves scrolling to the page", async ({
  visitor,
}) => {
  const ada = await visitor();
  const { page } = ada;
  await page.goto("/learn/heyawake");
  const cell = page.getByRole("gridcell").first();
  await expect(cell).not.toBeInViewport();
  await ada.keys("b");
  await expect(cell).toHaveAccessibleName(/: white/);

  await page.getByRole("heading", { name: "Try it" }).click();
  await cell.scrollIntoViewIfNeeded();
  await ada.keys("b");
  await expect(cell).toHaveAccessibleName(/: black/);

  await page.getByRole("heading", { name: "Try it" }).click();
  const before = await page.evaluate(() => scrollY);
  await ada.keys("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
});
