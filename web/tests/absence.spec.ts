import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { strips } from "./support/puzzles";
import { seat, solved, stagedCode, stageRoom } from "./support/staged-room";

test("a player in the replay is marked away, called back, and told of a rematch", async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor(phone)];
  const [link] = await Promise.all([ada.hostPuzzle(strips(5, 2)), ben.register("Ben")]);
  await ben.page.goto(link);
  await expect(ada.page.getByRole("listitem")).toHaveCount(2);
  await ada.press("Start");
  await ben.play(await ben.solution());
  await ada.giveUp();
  await ben.page.getByRole("link", { name: "Review this race" }).tap();
  await expect(ada.results.first()).toContainText("Benaway");

  const banner = ben.page.getByRole("region", { name: /Your room/ });
  let listening = false;
  // The page before the reload may be opening a socket of its own just now.
  ben.page.once("framenavigated", () =>
    ben.page.on("websocket", (socket) => socket.on("framereceived", () => (listening = true))),
  );
  await ben.page.reload();
  await expect.poll(() => listening).toBe(true);
  await expect(banner).toHaveCount(0);
  await ada.press("Call back");
  await expect(banner.getByRole("alert")).toHaveText("Ada is calling you back.");
  await expect(ada.page.getByText("watching"), "a listener is no spectator").toHaveCount(0);
  await ben.page.reload();
  await expect(banner).toBeVisible();
  await expectAccessible(ben.page, "a call");
  await ben.press("Dismiss");
  await expect(banner).toHaveCount(0);

  await ada.press("Change settings");
  await ada.page.getByText("More options").click();
  await ada.page.getByLabel("Series").selectOption("Best of 3");
  await ada.press("Keep the score");
  await expect(ada.page.getByLabel("Series")).toHaveValue("0");
  await expect(ada.page.getByRole("region", { name: "Score" })).toContainText("Ben1");
  await ada.page.getByLabel("Series").selectOption("Best of 3");
  await ada.press("Start again");
  await expect(ada.page.getByRole("region", { name: "Score" })).toHaveCount(0);

  const told = await ben.record(".summons p");
  await ada.press("Rematch");
  await expect(ada.page.getByRole("dialog")).toContainText("Ben is away, and the race will not wait");
  await ada.press("Start anyway");
  await expect.poll(told).toContain("A race is about to start in your room.");
  await banner.getByRole("link", { name: "Rejoin" }).tap();
  await expect(ben.cells).toHaveCount(25);
  await expect(banner).toHaveCount(0);
});

test("a player who passes the time in a room of their own is still called back", async ({
  visitor,
  rival,
}) => {
  const [ada, ben] = [await visitor({ ...phone, viewport: { width: 320, height: 568 } }), await rival("Ben")];
  const { page } = ada;
  const link = await ada.hostPuzzle(strips(5, 2));
  await ben.join(link.slice(-6));
  await expect(page.getByRole("listitem")).toHaveCount(2);
  const listening = page
    .waitForEvent("websocket", (socket) => socket.url().includes("listen"))
    .then((socket) => socket.waitForEvent("framereceived"));
  await page.getByRole("link", { name: "Gridrace" }).tap();
  await listening;
  await ada.press("Practise now");
  await ada.board();
  const place = await page.getByRole("grid").boundingBox();

  ben.send({ type: "call" });
  const banner = page.getByRole("region", { name: /Your room/ });
  await expect(banner).toContainText("Ben is calling you back.");
  expect(await page.getByRole("grid").boundingBox(), "the board stays put").toEqual(place);
  await ada.button("Give up").tap({ trial: true });
  await banner.getByRole("link", { name: "Rejoin" }).tap();
  await expect(page).toHaveURL(link);
  await expect(banner).toHaveCount(0);
  await ben.until(({ players }) => players.every(({ away }) => !away));
});

test("a host tells namesakes apart, and hands the room to one", async ({ visitor, rival }) => {
  const [ada, first, second] = [await visitor(phone), await rival("Sam"), await rival("sam")];
  const code = (await ada.hostPuzzle(strips(5, 2))).slice(-6);
  await first.join(code);
  await second.join(code);
  await expect(ada.page.getByRole("button", { name: /^Remove sam #\w+$/i })).toHaveCount(2);
  const tags = await ada.page.locator(".name-tag").allTextContents();
  expect(new Set(tags).size).toBe(2);

  await ada.press(`Make sam${tags[1]} host`);
  await ada.press("Make host");
  await second.until(({ host, owner }) => host === second.id && owner === second.id);
  await expect(ada.page.getByText(`Waiting for sam${tags[1]} to start.`)).toBeVisible();
  first.hangUp();
  await expect(ada.page.getByText(`Sam${tags[0]} is away.`)).toBeVisible();
  await expectAccessible(ada.page, "a lobby with an absent namesake");

  await ada.press("Leave room");
  await expect(ada.button("Create a room")).toBeVisible();
  expect(await ada.page.evaluate(() => sessionStorage.length), "no room to listen to").toBe(0);
});

test("a call ends by itself, and so does the listening", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  const ben = seat("Ben", solved(1, 9000));
  const room = await stageRoom(ada, { phase: "finished", players: [seat("Ada", { away: true }), ben] });
  await page.clock.install();
  await page.goto(`/r/${stagedCode}`);
  await expect(ada.results).toHaveCount(2);
  await page.getByRole("link", { name: "Gridrace" }).click();
  await expect.poll(() => room.queries.at(-1)).toBe("?watch=1&listen=1");

  const banner = page.getByRole("region", { name: /Your room/ });
  room.send({ type: "reaction", player: "ben", reaction: "come-back" });
  await expect(banner).toContainText("Ben is calling you back.");
  await ada.idle(61_000);
  await expect(banner).toHaveCount(0);
  room.show({ players: [seat("Ada", { left: true, timedOut: true }), { ...ben, rematch: true }] });
  await expect(banner).toContainText("Ben wants a rematch.");
  await ada.idle(30 * 60_000);
  await expect(banner).toHaveCount(0);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("a stand-in host is shown as one, and cannot remove the owner", async ({ visitor }) => {
  const ada = await visitor();
  const players = [seat("Ben", { status: "ready", away: true }), seat("Ada", { status: "ready" })];
  await stageRoom(ada, { phase: "lobby", race: 0, owner: "ben", players });
  await ada.page.goto(`/r/${stagedCode}`);
  await expect(ada.page.getByRole("listitem")).toHaveText(["Benaway", "AdayouStand-in host"]);
  await expect(ada.page.getByText("You are host until Ben is back.")).toBeVisible();
  await expect(ada.button("Remove Ben")).toHaveCount(0);
});

test("a seat is not taken again for another player", async ({ visitor }) => {
  const ada = await visitor();
  const room = await stageRoom(ada);
  await ada.page.goto(`/r/${stagedCode}`);
  await expect(ada.cells).toHaveCount(25);
  await room.hangUp();
  await expect.poll(() => room.queries).toEqual(["", "?player=ada"]);
  room.caller = "eve";
  await room.hangUp();
  await expect(ada.page.getByRole("heading")).toHaveText("This browser is now another player");
  await expect(ada.button("Reload")).toBeVisible();
  expect(room.queries).toHaveLength(2);
});
