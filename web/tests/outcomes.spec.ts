import { namesakeTagger } from "../src/text/namesakes";
import type { Player, State } from "../src/wire";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { overflowing, setTextSize } from "./support/large-text";
import { seat, settings, solved, stagedCode, stageRoom } from "./support/staged-room";

const match: Partial<State> = { mode: "match", counts: true, host: "", owner: "", forfeitAfterMs: 60_000 };
const smallPhone = { ...phone, viewport: { width: 320, height: 568 } };
const forfeited = { status: "gave_up", forfeited: true } as const;

function pair(ada: Partial<Player>, ben: Partial<Player>): Partial<State> {
  return { players: [seat("Ada", { rating: 1500, ...ada }), seat("Ben", { rating: 1500, ...ben })] };
}

test("both sides of a forfeit see it coming, and are told what happened", async ({ visitor }) => {
  const ada = await visitor(smallPhone);
  const { page } = ada;
  const room = await stageRoom(ada, { ...match, ...pair({}, {}) });
  const notice = page.locator(".rated-notice");
  const main = page.getByRole("main");
  const expectNotice = async (text: string | RegExp) => {
    await expect(notice).toHaveText(text);
    expect(await notice.evaluate((p) => p.scrollHeight - p.clientHeight), "it fits the header").toBe(0);
  };
  await page.clock.install();
  await page.goto(`/r/${stagedCode}`);
  await ada.board();
  const place = await page.getByRole("grid").boundingBox();

  room.show(pair({}, { away: true, forfeitInMs: 59_000 }));
  await expectNotice(/Your opponent is away, and forfeits in 0:[45]\d/);
  await expect(ada.news).toHaveText("Ben is away, and forfeits in 59 s.");
  expect(await page.getByRole("grid").boundingBox(), "the board stays put").toEqual(place);
  room.show(pair({}, { ...forfeited, away: true }));
  await expectNotice("Your opponent forfeited. Solve it to earn the points.");
  await ada.press("Give up");
  await expect(page.getByRole("dialog")).toContainText("earns points only if you solve");
  await ada.press("Keep solving");
  room.show({ phase: "finished", ...pair({ status: "gave_up", won: true, settled: true }, forfeited) });
  await expect(main).toContainText("Ben was away for 1 min, and forfeited.");
  await expect(main).toContainText("Your rating stays at 1500A win earns points only if you solve");

  room.show({ race: 2 });
  await ada.board();
  room.up = false;
  await room.hangUp();
  await expectNotice(/You are offline. Reconnect within (1:00|0:[45]\d), or you forfeit./);
  await expectAccessible(page, "offline in a rated race");
  await ada.idle(60_000);
  await expectNotice("Still offline. You may have forfeited this race.");
  room.show({ race: 2, ...pair(forfeited, {}) });
  room.up = true;
  await ada.idle(8000);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You were away too long");
  await expect(main).toContainText("You were disconnected for 1 min");
  await expect(main).not.toContainText(/gave up/i);
});

test("a match says how it ended, and what a rematch would be", async ({ visitor }) => {
  const ada = await visitor(phone);
  const { page } = ada;
  const room = await stageRoom(ada, match);
  const main = page.getByRole("main");
  const won = { ...solved(1, 9000), settled: true };
  await page.goto(`/r/${stagedCode}`);
  await ada.board();

  room.show({ decided: true, ...pair({ change: -162 }, won) });
  await expect(page.getByRole("banner")).toContainText("You lost this race (−162). You can play on.");
  await ada.press("Give up");
  await expect(page.getByRole("dialog")).not.toContainText("loss");
  await ada.press("Keep solving");
  room.show({ decided: true, ...pair({ ...won, rating: 1662, change: 162 }, {}) });
  await expect(main).toContainText(/Your rating is now 1662 \+162.*The result is final/);

  const finished = (state: Partial<State>) => room.show({ phase: "finished", ...state });
  finished({ quota: "last", ...pair(won, { status: "gave_up", left: true, timedOut: true }) });
  await expect(main).toContainText("your opponent has been deleted or banned");
  await expect(main).toContainText(/Ben is away, and may not come back.*A rematch will be unrated/);
  await expect(main.locator(".primary")).toHaveText("New opponent");
  finished({ quota: "spent", counts: false, ...pair({ ...won, rematch: true }, { left: true }) });
  await expect(main).toContainText(/Your opponent has left.*all its rated races for today/);
  await expect(main.getByRole("button", { name: /Rematch|Asked/ })).toHaveCount(0);

  const heading = page.getByRole("heading", { level: 1 });
  finished(pair({ status: "unfinished" }, { status: "unfinished" }));
  await expect(heading).toHaveText("A draw");
  finished(pair(won, won));
  await expect(heading).toHaveText("A draw!");
});

test("solo play has no places and no rematch, and untimed play no clock", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  const untimed = { ...settings, untimed: true, limitSeconds: 82_800 };
  const room = await stageRoom(ada, { players: [seat("Ada")] });
  await page.goto(`/r/${stagedCode}`);
  await expect(page.getByRole("timer")).toBeInViewport({ ratio: 0.8 });
  room.show({ settings: untimed });
  await expect(page.getByText("Untimed")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/\d:\d\d/);
  room.show({ phase: "finished", players: [seat("Ada", { ...solved(1, 9000), won: false })] });
  await expect(ada.news).toHaveText("You solved it in 0:09. The race is over.");
  await expect(ada.button("New puzzle")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/1st|Rematch/);

  const ghost = { id: "ghost", bot: true, ghost: true, ...solved(2, 49_000), hints: 2, penaltyMs: 40_000 };
  room.show({ phase: "finished", players: [seat("Ada", solved(1, 9000)), seat("Ada", ghost)] });
  await expect(ada.results.last()).toContainText("2 hints · +40 s");
  await expect(page.getByText("ahead of Ada’s ghost")).toBeVisible();
});

test("the overlay labels every state of a player, and says where it watched from", async ({ visitor }) => {
  const viewer = await visitor();
  const players = [
    seat("Ada", solved(1, 9000)),
    seat("Ben", { away: true }),
    seat("Cy", { status: "gave_up" }),
    seat("Di", { status: "gave_up", left: true }),
    seat("Ed", { status: "gave_up", left: true, removed: true }),
    seat("Flo", forfeited),
    seat("Gus", { status: "unfinished", left: true, timedOut: true }),
    seat("Hal", { status: "ready", progress: 0 }),
  ];
  const room = await stageRoom(viewer, { players, you: { id: "", role: "watcher", n: 0 } });
  await viewer.page.goto(`/watch/${stagedCode}?overlay`);
  await expect(viewer.page.locator(".lane")).toHaveText([
    "1stAda0:09.00",
    "2ndBenaway40%",
    "–GusgoneUnfinished, 40%",
    "–HalReady",
    "–CyGave up",
    "–DiLeft",
    "–EdRemoved",
    "–FloForfeited",
  ]);
  await room.hangUp();
  await expect.poll(() => room.queries).toEqual(["?watch=1", "?watch=1&from=first"]);
});

test("results fit a small phone, with the widest names and text at twice the size", async ({ visitor }) => {
  const ada = await visitor(smallPhone);
  const { page } = ada;
  const wide = (id: string, facts: Partial<Player>) =>
    seat("W".repeat(24), { id, board: [], wins: 1, ...facts });
  const me = wide("ada", { ...solved(2, 754_000), hints: 12, penaltyMs: 240_000 });
  const rival = wide("ben", { ...solved(1, 700_000), wins: 2, away: true, rematch: true });
  const others = [wide("cy", { status: "unfinished", left: true, removed: true }), wide("di", { bot: true })];
  const series = { settings: { ...settings, bestOf: 3 }, champion: "ben", link: "https://example.org/" };
  const rated = [me, rival].map((player) => ({ ...player, rating: 1662, change: -162, penaltyMs: 0 }));
  const room = await stageRoom(ada, { phase: "finished", replay: "a", players: [] });
  await page.goto(`/r/${stagedCode}`);
  const screens: [Partial<State>, string][] = [
    [{ ...series, players: [me, rival, ...others] }, "takes the best of 3"],
    [{ ...match, quota: "last", players: rated }, "A rematch will be unrated"],
    [{ ...match, phase: "racing", decided: true, players: rated }, "The result is final"],
  ];
  for (const size of [16, 32]) {
    await setTextSize(page, size);
    await expect(page.locator("body")).toHaveCSS("font-size", `${size}px`);
    for (const [state, text] of screens) {
      room.show(state);
      await expect(page.getByRole("main")).toContainText(text);
      expect.soft(await overflowing(page), `${text}, at ${size} px`).toEqual([]);
    }
  }
});

test("namesakes get different tags, whatever the case of their names or a tag typed into one", () => {
  const people = Array.from({ length: 50 }, (_, i) => ({
    id: `p${i}`,
    name: ["Sam", "SAM", "Sam #K7"][i % 3] ?? "",
  }));
  const ada = { id: "ada", name: "Ada" };
  const tagged = namesakeTagger([...people, ada, ada]);
  expect(new Set(people.map((person) => tagged(person).tag)).size).toBe(50);
  expect(tagged(ada).tag).toBeUndefined();
});
