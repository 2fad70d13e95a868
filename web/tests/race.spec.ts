import type { Kind } from "../src/game/kind";
import { kinds } from "../src/kinds";
import { heyawake } from "../src/kinds/heyawake";
import { shikaku } from "../src/kinds/shikaku";
import { expect, test, withEffects } from "./support/fixtures";
import type { Player } from "./support/player";

/** From the home page to the results, with a reload halfway. */
async function race(ada: Player, ben: Player, kind: Kind): Promise<void> {
  await ben.join("Ben", await ada.host("Ada", kind));
  await expect(ben.button("Start")).toHaveCount(0);
  const countdown = await ben.record("[role=timer][aria-label=Countdown]");
  await ada.press("Start");
  await expect.poll(countdown).not.toEqual([]);

  const empty = await ben.board();
  expect(await ada.board()).toEqual(empty);
  const { puzzle } = ada;
  expect(puzzle?.kind).toBe(kind.name);
  expect(empty).toHaveLength((puzzle?.width ?? 0) * (puzzle?.height ?? 0));
  await expect(ada.page.getByText(kind.rule.text)).toBeInViewport();
  await expect(ada.page.getByRole("button", { name: "Hint" }), "hints are off").toHaveCount(0);

  const solution = await ada.solution();
  const half = Math.floor(solution.length / 2);
  await ada.play(solution.slice(0, half));
  await ben.play(solution.slice(0, half - 1));
  const beforeLast = await ben.board();
  await ben.play(solution.slice(half - 1, half));
  const midway = await ben.board();
  expect(midway).not.toEqual(beforeLast);
  const share = await ada.progress("Ada");
  expect(share).toBeGreaterThan(0);
  await expect.poll(() => ben.progress("Ada")).toBe(share);
  await expect.poll(() => ada.progress("Ben")).toBe(share);

  // With nothing left in the browser's storage, the board and its history can only come from the server.
  await expect(ben.page.getByRole("timer")).not.toHaveText("0:00");
  await ben.page.evaluate(() => localStorage.clear());
  await ben.page.reload();
  expect(await ben.board()).toEqual(midway);
  expect(await ben.page.getByRole("timer").textContent()).not.toBe("0:00");
  await ben.press("Undo");
  expect(await ben.board()).toEqual(beforeLast);
  await ben.press("Redo");
  expect(await ben.board()).toEqual(midway);

  await ada.play(solution.slice(half));
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(ada.boards).toHaveCount(2);
  await expect(ben.boards).toHaveCount(0);
  await ben.play(solution.slice(half));
  await expect(ben.page.getByRole("heading", { name: "You came 2nd" })).toBeVisible();

  await expect(ada.results).toHaveText([/^1stAdayou\d+:\d\d\.\d\d$/, /^2ndBen\d+:\d\d\.\d\d$/]);
  const times = await ada.results.getByRole("cell").allTextContents();
  await expect(ben.results.getByRole("cell")).toHaveText(times);
  await expect(ben.results).toHaveText([/^1stAda\d/, /^2ndBenyou/]);
}

test("two people meet by link, race shikaku through a reload, agree on the result and rematch", async ({
  visitor,
}) => {
  const [ada, ben] = [await visitor(withEffects), await visitor({ sound: true })];
  await race(ada, ben, shikaku);

  const { puzzle } = ben;
  await ben.press("Ask for a rematch");
  await expect(ada.page.getByText("Up for a rematch: Ben")).toBeVisible();
  await ada.press("Rematch");
  expect(await ben.board()).toEqual(await ada.board());
  expect(ben.puzzle).not.toEqual(puzzle);
  await expect(ben.button("Undo")).toBeDisabled();
  const next = await ben.solution();
  await ben.play(next.slice(0, 4));
  await expect.poll(() => ada.progress("Ben")).toBeGreaterThan(0);
});

test("two people race heyawake through a reload, and agree on the result", async ({ visitor }) => {
  await race(await visitor(), await visitor(), heyawake);
});

// These kinds keep their boards and moves as one of the two above does, so only their rules are new.
for (const kind of kinds.filter(({ name }) => name !== shikaku.name && name !== heyawake.name)) {
  test(`${kind.name} is chosen on the home page, shows its rule, and is solved`, async ({ visitor }) => {
    const ada = await visitor();
    await ada.host("Ada", kind);
    await ada.press("Start");
    const solution = await ada.solution();
    expect(ada.puzzle?.kind).toBe(kind.name);
    await expect(ada.page.getByText(kind.rule.text)).toBeInViewport();
    await ada.play(solution);
    await expect(ada.page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  });
}
