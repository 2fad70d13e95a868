import type { Page } from "@playwright/test";
import { formatEventCode, parseEventCode } from "../src/event-feed/address";
import { range } from "../src/game/cells";
import { shikaku } from "../src/kinds/shikaku";
import { fitRows } from "../src/projector/fit";
import { CloseRoomGone } from "../src/wire";
import { expectAccessible } from "./support/axe";
import { expect, test, withEffects } from "./support/fixtures";
import { strips } from "./support/puzzles";
import { eventCode, lanes, match, round, stageAudience, standings } from "./support/staged-audience";
import { seat, settings, stagedCode, stageRoom } from "./support/staged-room";

const fullHd = { width: 1920, height: 1080 };
const secondRound = { round: 2, rounds: [round(1, "played"), round(2, "running"), round(3, "planned")] };
const afterSecond = { rounds: [round(1, "played"), round(2, "played"), round(3, "planned")] };

function rowsOf(page: Page, list: string) {
  return page.getByRole("list", { name: list, exact: true }).getByRole("listitem");
}

/** The page hides its overflow, so this looks at where its parts are, and not for a scroll bar. */
async function expectAllOnScreen(page: Page): Promise<void> {
  const outside = () =>
    page.locator("main :is(li, h1, h2, svg, strong, figure)").evaluateAll((parts) =>
      parts.flatMap((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight ? part.outerHTML : [];
      }),
    );
  await expect.poll(outside).toEqual([]);
}

test("an event's code is read from what people type and paste", () => {
  for (const text of [
    "acde fhjk",
    "ACDE-FHJK",
    "https://example.org/e/ACDEFHJK/screen",
    "/e/acde%20fhjk?overlay",
  ])
    expect(parseEventCode(text), text).toBe(eventCode);
  for (const text of ["ACDEFH", "/r/ACDEFH", "/e/ACDEFHJKM", ""])
    expect(parseEventCode(text), text).toBeUndefined();
  expect(formatEventCode(eventCode)).toBe("ACDE FHJK");
});

test("rows take the columns that make them largest, and are left out before they get too small", () => {
  const space = { width: 60, height: 24 };
  const row = { width: 20, height: 2, smallest: 0.75, largest: 2 };
  expect(fitRows(3, space, row)).toEqual({ columns: 1, rows: 3, scale: 2, shown: 3 });
  expect(fitRows(30, space, row)).toEqual({ columns: 3, rows: 10, scale: 1, shown: 30 });
  expect(fitRows(500, space, row)).toEqual({ columns: 4, rows: 16, scale: 0.75, shown: 64 });
});

test("the projector follows an event from the join code to the champion, with no press", async ({
  visitor,
}) => {
  const { page } = await visitor({ viewport: fullHd });
  await page.clock.install();
  const event = await stageAudience(page);
  await page.goto(`/e/${eventCode}/screen`);
  await expect(page.getByText("ACDE FHJK")).toBeVisible();
  await expect(page.getByRole("img", { name: new RegExp(`/e/${eventCode}$`) })).toBeVisible();
  event.show({ standings: standings(7) });
  await expect(rowsOf(page, "Entrants").first()).toHaveText("Zoë");
  await expectAllOnScreen(page);

  event.show({ phase: "round", ...secondRound, standings: standings(70) });
  event.send(lanes(range(48), 0, { startsInMs: 60_000, elapsedMs: 0 }));
  await expect(page.getByRole("timer", { name: "Countdown" })).toBeVisible();
  await page.clock.fastForward(61_000);
  const racing = rowsOf(page, "Lanes");
  await expect(racing).toHaveCount(48);
  event.send(lanes([2, 0, 1, ...range(48).slice(3)], 1));
  await expect(racing.first()).toHaveText("1Chidi0:30.00");
  await expect(page.getByRole("timer")).toHaveText(/^1:[01]\d$/);
  await expect(page.getByText("1 of 48 solved")).toBeVisible();
  await expect(page.getByText("ACDE FHJK")).toBeVisible();
  for (const viewport of [{ width: 1024, height: 768 }, { width: 1280, height: 720 }, fullHd]) {
    await page.setViewportSize(viewport);
    await expectAllOnScreen(page);
    await expect(racing).toHaveCount(48);
  }
  event.send(lanes(range(8), 1));
  await expect(racing).toHaveCount(8);
  await expectAccessible(page, "lanes");

  // The socket carries 50 of the 70, and movement needs them all.
  event.show({ phase: "between", ...afterSecond });
  await expect(rowsOf(page, "Fastest this round")).toHaveText([/Ada.*0:30.00/, /Ben.*0:31.23/, /Chidi/]);
  const table = rowsOf(page, "Standings");
  await expect(table.first()).toContainText(/Ada.*up 1.*gained 72.*140 points/);
  await expect(table.nth(1)).toContainText(/Ben.*down 1/);
  await expectAllOnScreen(page);
  await page.clock.fastForward(10_000);
  await expect(table.first()).toContainText(/Entrant 3\d/);

  const final = (facts: object) => [{ round: 3, matches: [match(0, 1, facts)] }];
  const withFinal = (phase: "running" | "played") => [
    round(1, "played"),
    round(2, "played"),
    round(3, phase, { stage: 2 }),
  ];
  event.show({
    phase: "round",
    round: 3,
    rounds: withFinal("running"),
    bracket: final({ heat: { room: stagedCode } }),
  });
  event.send(lanes([1, 0], 0, { round: 3 }));
  await expect(rowsOf(page, "Ada against Ben")).toHaveText(["Ada33%", "Ben66%"]);
  await expect(page.getByText("ACDE FHJK")).toBeHidden();

  event.show({
    phase: "finished",
    rounds: withFinal("played"),
    bracket: final({ winner: "p0" }),
    standings: standings(7),
  });
  await expect(rowsOf(page, "Champion").first()).toContainText("Ada");
  await expectAllOnScreen(page);
  await expectAccessible(page, "champion");
  await page.clock.fastForward(10_000);
  await expect(rowsOf(page, "Final")).toHaveText(/Seed 1Adawon.*Seed 2Ben/);
});

test("a lost connection is a notice over the last picture, and a missing event is a page", async ({
  visitor,
}) => {
  const { page } = await visitor();
  const event = await stageAudience(page);
  await page.goto(`/e/${eventCode}/screen`);
  await expect(page.getByRole("heading", { name: "Thursday Puzzle Night" })).toBeVisible();
  event.up = false;
  await event.hangUp();
  await expect(page.getByRole("status")).toHaveText("Reconnecting…");
  await expect(page.getByText("ACDE FHJK")).toBeVisible();
  event.up = true;
  await expect(page.getByRole("status")).toBeEmpty();
  await event.hangUp(CloseRoomGone);
  await expect(page.getByRole("heading", { name: "No such event" })).toBeVisible();
});

test("boards show beside the lanes for a commentator, and late ones only when asked for", async ({
  visitor,
}) => {
  const viewer = await visitor({ ...withEffects, viewport: fullHd });
  const { page } = viewer;
  const board = shikaku.rules.empty(strips(5, 5));
  const players = range(9).map((i) => seat(`P${i}`, { board }));
  const room = await stageRoom(viewer, {
    mode: "heat",
    players,
    boards: "live",
    you: { id: "", role: "watcher", n: 0 },
  });
  const event = await stageAudience(page);
  event.show({ phase: "round", ...secondRound });
  await page.goto(`/e/${eventCode}/screen`);
  await expect(page.getByRole("heading", { name: "Round 2 of 3" })).toBeVisible();
  event.send(lanes(range(30), 0));
  await expect(rowsOf(page, "Lanes")).toHaveCount(30);
  expect(room.queries).toEqual([]);

  await page.goto(`/e/${eventCode}/screen#commentary=KEY`);
  event.send(lanes(range(30), 0));
  await expect(page.getByRole("figure")).toHaveCount(6);
  await expect(page.getByText("Live boards")).toBeVisible();
  expect(room.queries).toEqual(["?watch=1&commentary=KEY"]);
  await expect(rowsOf(page, "Lanes")).toHaveCount(30);
  await expectAllOnScreen(page);

  await page.goto(`/e/${eventCode}/screen#`);
  const delayed = { ...settings, boardDelaySeconds: 30 };
  event.show({ rounds: [round(1, "played"), round(2, "running", { settings: delayed })] });
  room.show({ boards: "delayed", settings: delayed });
  await expect(page.getByRole("figure")).toHaveCount(0);
  await page.getByRole("combobox", { name: "Boards" }).selectOption("Lanes and boards");
  await expect(page.getByText("Boards as they were 30 s ago")).toBeVisible();
  await expect(page.getByRole("figure")).toHaveCount(6);
});

test("the overlay ranks a round's racers with their points, and then shows the standings", async ({
  visitor,
}) => {
  const { page } = await visitor();
  const event = await stageAudience(page);
  event.show({ phase: "round", ...secondRound, standings: standings(30) });
  await page.goto(`/e/${eventCode}?overlay&rows=2`);
  await expect(page.getByText("Round 2 of 3")).toBeVisible();
  event.send(lanes([2, 0, 1], 1));
  await expect(page.getByRole("listitem")).toHaveText([/1st.*Chidi.*0:30.00.*56 pts/, /2nd.*Ada.*60 pts/]);
  event.show({ phase: "between", ...afterSecond });
  await expect(page.getByRole("listitem")).toHaveText(["1stAda60 pts", "2ndBen58 pts"]);
});
