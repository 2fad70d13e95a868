import { heyawake } from "../src/kinds/heyawake";
import { shikaku } from "../src/kinds/shikaku";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { small } from "./support/puzzles";

/** Presses keys, and holds the board's top rows to what they should leave. */
async function after(player: Player, keys: string, ...rows: string[]) {
  await player.keys(keys);
  expect(await player.corner(rows.length), keys).toEqual(rows);
}

async function shikakuKeys(ada: Player) {
  const erasers = ["Backspace", "Delete", "x", "e", "0"];
  for (const [i, draw] of ["Space", "Enter", "d", "1", "D"].entries()) {
    await after(ada, draw, "#....");
    await after(ada, erasers[i] ?? "", ".....");
  }
  await ada.keys("Shift+ArrowRight Shift+ArrowRight Shift+ArrowDown");
  await expect(ada.page.locator(".badge")).toHaveText("6");
  await after(ada, "Escape Space", "#....", ".....");
  await after(ada, "Space Shift+ArrowRight Shift+ArrowDown Enter", "##...", "##...");
  await after(ada, "m ArrowUp Space m", ".....", ".....");
  await after(ada, "Control+z", "##...", "##...");
}

async function heyawakeKeys(ada: Player) {
  const erasers = ["Backspace", "Delete", "x", "e", "0"];
  for (const [i, key] of ["Space", "Enter", "b", "1", "d", ".", "2"].entries()) {
    await after(ada, key, i < 4 ? "#...." : "o....");
    await after(ada, erasers[i] ?? key, ".....");
  }
  await after(ada, "m Space m", "o....");
  await after(ada, "Shift+ArrowRight Shift+ArrowRight Space", "#.#..");
  await after(ada, "Shift+Home d", "#o#..");
  await ada.keys("ArrowRight b");
  await expect(ada.remarks).toContainText("black cells");
}

// Both Heyawakes have the same keys.
for (const kind of [shikaku, heyawake]) {
  test(`${kind.name} takes every key, gives hints, and is finished by keyboard alone`, async ({
    visitor,
  }) => {
    const ada = await visitor({ sound: true });
    const { page } = ada;
    await ada.hostPuzzle(small(kind));
    await ada.button("Start").press("Enter");
    const solution = await ada.solution();
    await expect(ada.news).toContainText("Go!");
    await expect(page.getByRole("grid")).toBeFocused();
    const empty = await ada.board();
    const place = await page.getByRole("grid").boundingBox();

    await (kind === shikaku ? shikakuKeys(ada) : heyawakeKeys(ada));
    await expect(page.locator(".board .cursor")).toBeVisible();
    const marked = await ada.board();
    for (const [keys, board] of [
      ["r", empty],
      ["u", marked],
      ["y", empty],
      ["Control+z", marked],
      ["Control+Shift+Z", empty],
      ["Meta+z Control+y", empty],
    ] as const) {
      await ada.keys(keys);
      expect(await ada.board(), keys).toEqual(board);
    }
    await page.mouse.click(2, 2);
    await ada.keys("u");
    expect(await ada.board(), "after a click beside the board").toEqual(marked);
    await ada.press("Settings");
    await ada.keys("y");
    expect(await ada.board(), "while a dialog is open").toEqual(marked);
    await ada.keys("Escape y");
    expect(await ada.board(), "after it has closed").toEqual(empty);

    await ada.keys("c");
    await expect(ada.remarks).toContainText("No rule is broken");
    await expect(page.locator(".board .unmet")).toBeVisible();

    await ada.keys("h");
    await expect(ada.remarks).toContainText(/^Hint\. \w.+\./);
    await expect(page.locator(".board .outlined")).toBeVisible();
    await ada.keys("ArrowDown"); // brings the focus back from the Settings button
    await expect(page.locator(".board .cursor"), "the cursor shows beside a hint").toBeVisible();
    expect(await page.getByRole("grid").boundingBox(), "the board stays put").toEqual(place);
    const [sentence, hinted] = [await ada.remarks.textContent(), await ada.board()];
    await page.reload();
    await expect(ada.remarks).toHaveText(sentence ?? "");
    expect(await ada.board()).toEqual(hinted);
    await ada.keys("n ".repeat(12));
    const atLastStep = await ada.board();
    await ada.keys("h");
    await expect(page.locator(".board .outlined")).toHaveCount(0);
    const changed = (await ada.board()).map((label, i) => label !== empty[i]);
    expect(changed, "the outlined cells are those that it decides").toEqual(
      atLastStep.map((l) => l.includes("Outlined")),
    );
    await expect(ada.remarks).not.toContainText("Hint.");
    await ada.keys("u");
    await expect(ada.remarks, "the hint comes back with its board").toContainText("Hint.");

    await ada.keys("z");
    await expect(page.locator(".clock")).toBeHidden();
    await ada.keys("z");
    await expect(page.locator(".clock")).toBeVisible();

    await ada.type(solution);
    await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
    await expect(ada.news).toContainText("You solved it in");
  });
}
