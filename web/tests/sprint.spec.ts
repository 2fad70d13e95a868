import type { Puzzle } from "../src/game/rules";
import { entriesOf } from "../src/room/leg";
import { expect, phone, test } from "./support/fixtures";
import type { Player } from "./support/player";

const ownScore = ({ page }: Player) => page.locator(".sprint-score");

/** Solves the puzzle on show, and waits for the next. */
async function score(player: Player, total: number): Promise<void> {
  await player.play(await player.solution());
  await nextPuzzle(player, total);
}

async function nextPuzzle(player: Player, total: number): Promise<void> {
  await expect(ownScore(player)).toHaveText(`${total} solved`);
  await expect(player.page.getByRole("grid")).toHaveAttribute("aria-readonly", "false");
}

test("a sprint with a friend outlasts a reload and a cut line, and leaves a best and a replay", async ({
  visitor,
  rival,
}) => {
  const [ada, ben] = [await visitor(phone), await rival("Ben")];
  const { page } = ada;
  const line = await ada.unreliableLine();
  await ada.register("Ada");
  await page.goto("/");
  await ada.press("Sprint with friends");
  await ben.join((await page.getByLabel("Invite link").inputValue()).slice(-6));
  await ada.press("Start");
  await ben.solve();
  await expect(ada.lane("Ben")).toHaveAttribute("aria-valuetext", "1 solved");

  await score(ada, 1);
  const blank = await ada.board();
  await ada.keys("Control+z");
  expect(await ada.board()).toEqual(blank);

  // The solving move is only in the journal when the page reloads, and a stroke after it goes nowhere.
  const gestures = await ada.solution();
  await ada.play(gestures.slice(0, 1));
  await line.cut();
  await ada.play([...gestures.slice(1), ...gestures.slice(0, 1)]);
  await expect(ownScore(ada)).toHaveText("1 solved");
  await page.reload();
  line.up = true;
  await nextPuzzle(ada, 2);
  expect((await ada.board()).join()).not.toContain("rectangle");
  await score(ada, 3);

  ben.send({ type: "giveup" });
  await ada.giveUp();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(ada.results).toHaveText([/^1stAda.*3 solved$/, /^2ndBen.*1 solved$/]);
  await expect(page.getByText("New best!")).toBeVisible();

  await page.goto("/me");
  await page.getByRole("region", { name: "Best sprints" }).getByRole("link", { name: "Shikaku" }).click();
  await expect(page.getByRole("heading", { name: "Ada won with 3" })).toBeVisible();
  await page.getByRole("button", { name: /^Puzzle 2/ }).click();
  await expect(ada.boards).toHaveText([/Ada.*2 solved/, /Ben.*1 solved/]);
});

test("after a lost tail, a puzzle's board is made of its own moves alone", () => {
  const journal = [0, 0, 1, 1, 2].map((puzzleIndex, n) => ({ move: { op: `move ${n}` }, puzzleIndex }));
  const leg = { puzzle: {} as Puzzle, index: 1, movesBefore: 2 };
  expect(entriesOf(leg, journal)).toEqual(journal.slice(2, 4));
});
