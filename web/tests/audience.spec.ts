import { type Rect, range } from "../src/game/cells";
import type { Live, Replay, Run } from "../src/wire";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { strips } from "./support/puzzles";
import { seat, settings, solved, stagedCode, stageRoom } from "./support/staged-room";

const watcher = { id: "", role: "watcher", n: 0 } as const;
const strip = (row: number): Rect => [row, 0, 1, 5];
/** The leader is last. */
const crowd = (count: number, board?: Rect[]) =>
  range(count).map((i) => seat(`P${i}`, { colour: i, progress: (i + 1) / 100, board }));

test("fifty boards fill a screen and show their last move, and the enlarged one stays so", async ({
  visitor,
}) => {
  const viewer = await visitor({ viewport: { width: 1920, height: 1080 } });
  const { page } = viewer;
  const room = await stageRoom(viewer, { players: crowd(50, []), you: watcher, boards: "live" });
  await page.goto(`/watch/${stagedCode}`);
  await expect(viewer.boards.last()).toBeInViewport({ ratio: 1 });
  const board = viewer.boards.filter({ hasText: "P7" });
  const width = async () => (await board.boundingBox())?.width ?? 0;
  expect(await width()).toBeGreaterThan(130);

  const move = (...rects: Rect[]) =>
    room.send({ type: "progress", players: [{ id: "p7", progress: 0.9, board: rects }] });
  move(strip(0));
  await expect(page.locator(".last-move")).toHaveCount(1);
  move(strip(0), [4, 4, 1, 1]);
  await expect(board.locator(".last-move")).toHaveAttribute("d", /^M160 160h40/);
  await expect(board.locator(".piece.wrong")).toHaveCount(1);
  await expect(board).toContainText("1 broken rule");
  const colourOf = (selector: string, property: string) =>
    page
      .locator(`[data-colour="7"] ${selector}`)
      .first()
      .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
  expect(await colourOf(".last-move", "stroke")).toBe(await colourOf(".colour-badge", "background-color"));

  await viewer.button("Enlarge P7’s board").press("Enter");
  await expect.poll(width).toBeGreaterThan(600);
  room.show({ phase: "countdown", race: 2, startsInMs: 3000, puzzle: undefined });
  await expect(viewer.boards).toHaveCount(0);
  const delayed = { ...settings, boardDelaySeconds: 30 };
  room.show({ race: 2, players: crowd(50, []).reverse(), boards: "delayed", settings: delayed });
  await expect.poll(width).toBeGreaterThan(600);
  await expect(page.getByText("Boards are 30 s behind the race")).toBeVisible();
  room.show({ race: 2, you: { ...watcher, key: "accepted" } });
  await expect(page.getByText("Commentator’s view: these boards are live")).toBeVisible();

  room.show({ race: 2, players: crowd(50), boards: "hidden" });
  await expect(page.getByText("The host keeps boards hidden")).toBeVisible();
  await expect(viewer.boards).toHaveCount(0);
  await expect(viewer.lane("P0")).toBeInViewport({ ratio: 1 });
});

test("a racer among fifty sees the leader and their nearest rivals, over a board that stays put", async ({
  visitor,
}) => {
  const ada = await visitor(phone);
  const room = await stageRoom(ada, { players: [seat("Ada"), ...crowd(49)] });
  await ada.page.goto(`/r/${stagedCode}`);
  const lanes = ada.page.locator(".lane");
  await expect(lanes).toHaveText(["–Adayou0%", "49thP01%", "48thP12%", "1stP4849%"]);
  const grid = ada.page.getByRole("grid");
  const before = await grid.boundingBox();
  ada.puzzle = strips(5, 5);
  await ada.drag([
    [0, 0],
    [0, 4],
  ]);
  await expect(lanes).toHaveText(["30thAdayou20%", "30thP1920%", "29thP2021%", "1stP4849%"]);
  room.show({ players: [seat("Ada"), ...crowd(48), seat("Zed", solved(1, 9000))] });
  await expect(lanes.last()).toHaveText("1stZed0:09.00");
  expect(await grid.boundingBox()).toEqual(before);
  await expectAccessible(ada.page, "a racer's nearest rivals");
});

test("the watch page previews its overlay, whose address shows the ranks and the series", async ({
  visitor,
}) => {
  const viewer = await visitor();
  const { page } = viewer;
  const players = crowd(3, [strip(0)]).map((player, i) => ({ ...player, wins: i % 2 }));
  const room = await stageRoom(viewer, { players, you: watcher, settings: { ...settings, bestOf: 3 } });
  await page.goto(`/watch/${stagedCode}`);
  await viewer.press("Stream overlay");
  const preview = page.getByRole("img", { name: "A live preview" });
  await expect(preview.locator(".sheet")).toHaveCount(3);
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await viewer.choose("Dark");
  await page.getByRole("checkbox", { name: "Boards" }).uncheck();
  await expect(preview.locator(".sheet")).toHaveCount(0);
  await expect(preview.locator("li").first()).toHaveCSS("background-color", "rgb(37, 36, 33)");
  await expectAccessible(page, "the overlay's options");
  const address = page.getByLabel("Overlay address");
  const link = await address.inputValue();

  room.show({ event: { code: "ACDEFHJK", round: 1 } });
  await expect(address).toHaveValue(/\/e\/ACDEFHJK\?overlay&rows=2/);
  await viewer.choose("This heat");
  await expect(address).toHaveValue(link);

  room.show({});
  await page.goto(link);
  await expect(page.getByRole("listitem")).toHaveText(["1stP23%0 wins", "2ndP12%1 win"]);
  await expect(page.getByRole("main")).toContainText("Best of 3");
  await expect(page.getByRole("timer")).toBeVisible();
});

test("during a rated race TV airs recent ones at their real pace, and cuts to live boards", async ({
  visitor,
}) => {
  const viewer = await visitor();
  const { page } = viewer;
  const run = (name: string): Run => ({
    ...{ player: { id: name, name }, bot: false, ghost: false, status: "solved", place: 1 },
    ...{ ms: 41_000, endedMs: 41_000, penaltyMs: 0, hintsAtMs: [], stalls: [] },
    moves: range(5).map((i) => ({
      atMs: 1000 + i * 10_000,
      move: { op: "draw", rect: strip(i) },
      progress: (i + 1) / 5,
    })),
  });
  const race = { mode: "match", counts: true, settings, elapsedMs: 41_000 } as const;
  await page.route("**/api/replays/*", (route) => {
    const id = route.request().url().split("/").pop() ?? "";
    const replay: Replay = { ...race, id, at: 0, imported: false, puzzle: strips(5, 5), runs: [run(id)] };
    return id === "Expired" ? route.fulfill({ status: 404, json: {} }) : route.fulfill({ json: replay });
  });
  const rated = {
    ...race,
    code: "RATED2",
    audience: 0,
    players: [seat("Ann"), seat("Bob")],
    boardsHidden: true,
  };
  const live: Live = { races: [rated], replays: ["Newer", "Expired", "Older"] };
  await page.route("**/api/live", (route) => route.fulfill({ json: live }));
  await stageRoom(viewer, { players: crowd(2, []), you: watcher });
  await page.clock.install();
  await page.goto("/tv");

  await expect(page.getByRole("heading")).toHaveText("Replay of a rated race");
  await expect(page.getByRole("region", { name: "On air" })).toContainText("1 rated race in progress");
  await viewer.idle(21_000);
  await expect(viewer.boards.locator(".piece")).toHaveCount(3);
  await expect(viewer.boards).toContainText(["Newer60%"]);
  await viewer.press("Pause");
  await expectAccessible(page, "a replay on TV");
  await viewer.press("Play");
  const comesOn = (name: string) =>
    expect(async () => {
      await viewer.idle(5000);
      await expect(viewer.boards.first()).toContainText(name, { timeout: 100 });
    }).toPass({ intervals: [0], timeout: 30_000 });
  await comesOn("Older");

  live.races.push({ ...rated, code: stagedCode, mode: "private", counts: false, boardsHidden: false });
  await comesOn("P0");
  await expect(page.getByRole("heading")).toHaveText("Watching live");
});
