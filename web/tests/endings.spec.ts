import { shikaku } from "../src/kinds/shikaku";
import type { PastRace, Profile, Replay, Run } from "../src/wire";
import { amend } from "./support/amend";
import { expect, phone, test } from "./support/fixtures";
import { small } from "./support/puzzles";

const settings = { kind: shikaku.name, size: 7, difficulty: "medium" };

function run(id: string, name: string, rest: Partial<Run> = {}): Run {
  const times = { place: 0, ms: 0, penaltyMs: 0, endedMs: 9000, hintsAtMs: [], moves: [], stalls: [] };
  return { player: { id, name }, bot: false, ghost: false, status: "unfinished", ...times, ...rest };
}

function ratedReplay(runs: Run[]): Replay {
  const options = { limitSeconds: 600, hideBoards: false, hintSeconds: 0, bestOf: 0, listed: false };
  const race = { id: "x", at: 0, mode: "match", counts: true, imported: false, elapsedMs: 9000 } as const;
  return { ...race, settings: { ...settings, ...options }, puzzle: small(shikaku), runs };
}

test("a replay says how its race ended", async ({ visitor }) => {
  const { page } = await visitor(phone);
  const main = page.getByRole("main");
  const heading = page.getByRole("heading", { level: 1 });
  const open = async (runs: Run[], query = "") => {
    await page.route("**/api/replays/x", (route) => route.fulfill({ json: ratedReplay(runs) }));
    await page.goto(`/replay/x${query}`);
  };

  await open([
    run("a", "Ada", { status: "gave_up", forfeited: true }),
    run("b", "Ben", { ending: "outlasted" }),
  ]);
  await expect(heading).toHaveText("Ben won by lasting longer");
  await expect(page.getByRole("radio", { name: "Ada Forfeited" })).toBeVisible();

  await open([
    run("a", "Ada", { ending: "draw", void: true }),
    run("b", "Ben", { ending: "draw", void: true }),
  ]);
  await expect(heading).toHaveText("A draw");
  await expect(main).toContainText("Voided");
  await expect(main).not.toContainText("Rated");

  await open([run("a", "Ada"), run("b", "Ada")]);
  await expect(page.getByRole("radio", { name: /Ada #\w\w/ })).toHaveCount(2);

  const hinted = run("a", "Ada", {
    status: "solved",
    place: 1,
    ms: 29_000,
    penaltyMs: 20_000,
    hintsAtMs: [50],
  });
  await open([hinted]);
  await expect(page.getByRole("radio", { name: "Ada 0:29.00 +20 s for hints" })).toBeVisible();
  await expect(main).not.toContainText("1st");
  await open([hinted], "?ghost=0");
  await expect(main).toContainText(/With 1 hint · \+20 s.*fills its board at 0:09\.00/);
});

test("a bot's name can be read under its board in a replay on a 320 px phone", async ({ visitor }) => {
  const viewer = await visitor({ ...phone, viewport: { width: 320, height: 568 } });
  const runs = [run("", "Tortoise Bot", { bot: true }), run("program-a", "Robin Redbreast", { bot: true })];
  await viewer.page.route("**/api/replays/x", (route) => route.fulfill({ json: ratedReplay(runs) }));
  await viewer.page.goto("/replay/x");
  const names = viewer.boards.locator("bdi");
  await expect(names).toHaveCount(2);
  for (const name of await names.all()) expect((await name.boundingBox())?.width).toBeGreaterThan(80);
});

test("a replay's clock is clear of its neighbours on a 320 px phone", async ({ visitor }) => {
  const { page } = await visitor({ ...phone, viewport: { width: 320, height: 568 } });
  const json = { ...ratedReplay([run("a", "Ada", { endedMs: 600_000 })]), elapsedMs: 600_000 };
  await page.route("**/api/replays/x", (route) => route.fulfill({ json }));
  await page.goto("/replay/x");
  await expect(page.getByRole("timer")).toHaveText("10:00.00");
  const spill = await page.locator(".transport p").evaluate((p) => p.scrollWidth - p.clientWidth);
  expect(spill).toBe(0);
});

test("a profile says how each race ended", async ({ visitor }) => {
  const { page } = await visitor(phone);
  const race = (rest: Partial<PastRace>): PastRace => {
    const outcome = { status: "unfinished", place: 0, ms: 0, change: 0, void: false } as const;
    return { ...settings, ...outcome, replay: "x", at: 0, mode: "match", racers: 2, counts: true, ...rest };
  };
  const solved = { status: "solved", place: 1, ms: 9000 } as const;
  const races = [
    race({ status: "solving", change: -12 }),
    race({ status: "gave_up", ending: "forfeit", change: -9 }),
    race({ ending: "draw", change: 3 }),
    race({ ending: "outlasted" }),
    race({ ...solved, void: true, change: 20 }),
    race({ ...solved, mode: "private", racers: 1, counts: false }),
  ];
  await page.route("**/api/players/*", (route) =>
    amend<Profile>(route, (profile) => ({ ...profile, races })),
  );
  await page.goto("/me");
  const lines = page.getByRole("region", { name: "Past races" }).getByRole("listitem");
  await expect(lines).toHaveText([
    /Still playing.*−12$/,
    /Forfeited.*−9$/,
    /Draw · \+3$/,
    /Won unsolved$/,
    /Unrated match.*Voided$/,
    /Practice.*\d{4}$/,
  ]);
  await expect(lines.first().getByRole("link")).toHaveCount(0);
});
