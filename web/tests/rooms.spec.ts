import { range } from "../src/game/cells";
import { shikaku } from "../src/kinds/shikaku";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";

test("a code is joined in any letter case, and a wrong one says why not", async ({ visitor, rival }) => {
  const [ada, ben] = [await rival("Ada"), await visitor()];
  const { code } = await ada.post("/rooms", { kind: shikaku.name });
  await ada.join(code);
  await ben.page.goto("/");
  await expect(ben.page.getByLabel("Your name")).toHaveValue(/\S/);
  const name = await ben.page.getByLabel("Your name").inputValue();
  const join = async (text: string) => {
    await ben.page.getByLabel("Code or link").fill(text);
    await ben.press("Join");
  };
  await join("abc");
  await expect(ben.page.getByRole("alert")).toContainText("six-character code");
  await join("AAAAAA");
  await expect(ben.page.getByRole("alert")).toContainText(/no .*room/i);
  await join(` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await expect(ben.page.getByRole("listitem")).toContainText(["Ada", name]);
  await ben.page.goBack();
  await expect(ben.button("Create a room")).toBeVisible();
});

test("the link is copied on plain HTTP, where there is no clipboard API", async ({ visitor }) => {
  const ada = await visitor();
  const link = await ada.hostRoom({ kind: shikaku.name });
  expect(await ada.page.evaluate(() => "clipboard" in navigator)).toBe(false);
  const buttons = await ada.record("button");
  await ada.press("Copy link");
  await expect.poll(buttons).toContain("Copied");
  await ada.press("Leave room");
  await ada.page.getByLabel("Code or link").press("ControlOrMeta+V");
  await expect(ada.page.getByLabel("Code or link")).toHaveValue(link);
});

test("leaving survives a socket that dies before the goodbye, and Back does not rejoin", async ({
  visitor,
}) => {
  const ada = await visitor();
  const line = await ada.unreliableLine();
  await ada.hostRoom({ kind: shikaku.name });
  await expect(ada.connection).toHaveText("Connected");
  line.up = false;
  await ada.press("Leave room");
  await line.cut();
  await expect(ada.button("Create a room")).toBeVisible();
  await ada.page.goBack();
  await expect(ada.page, "the page before the room").toHaveURL("/healthz");
});

test("a missing room and a missing page say so", async ({ visitor }) => {
  const { page } = await visitor();
  for (const [path, title] of Object.entries({
    "/r/AAAAAA": "room",
    "/watch/x": "room",
    "/nowhere": "page",
  })) {
    await page.goto(path);
    await expect(page.getByRole("heading")).toHaveText(`No such ${title}`);
  }
});

test("when the host leaves, another player sets up the race and starts it", async ({
  pair: { ada, ben },
}) => {
  await ada.choose("Medium");
  await ada.choose("8×8");
  await expect(ben.page.getByRole("heading", { name: "Shikaku · 8×8 · Medium" })).toBeVisible();
  await ada.press("Leave room");
  await expect(ada.button("Create a room")).toBeVisible();
  await expect(ben.page.getByRole("listitem")).toHaveText([/^Ben.*Host$/]);
  await ben.choose("5×5");
  await ben.press("Start");
  await expect(ben.cells).toHaveCount(25);
});

test("on a slow line, the answer to one change of settings does not undo the next", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  let holding = false;
  const held: { type: string; deliver(): void }[] = [];
  await page.routeWebSocket(/\/ws/, (socket) =>
    socket.connectToServer().onMessage((data) => {
      const deliver = () => socket.send(data);
      if (holding) held.push({ type: JSON.parse(String(data)).type, deliver });
      else deliver();
    }),
  );
  await ada.hostRoom({ kind: shikaku.name, size: 6 });
  await expect(ada.connection).toHaveText("Connected");

  holding = true;
  await ada.rename("Adele");
  await ada.choose("Medium");
  const firstState = () => held.findIndex(({ type }) => type === "state");
  await expect.poll(firstState).toBeGreaterThanOrEqual(0);
  for (const { deliver } of held.splice(0, firstState() + 1)) deliver();
  await expect(page.getByRole("listitem")).toContainText("Adele");
  await ada.choose("8×8");
  holding = false;
  for (const { deliver } of held) deliver();

  await ada.press("Start");
  await expect(ada.cells).toHaveCount(64);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Shikaku · 8×8 · Medium");
});

test("a name with markup stays text, and one too long is refused with the reason", async ({
  pair: { ada, ben },
}) => {
  const name = "<img src=x><b>&amp;</b>";
  await ben.rename("x".repeat(25));
  await expect(ben.page.getByRole("alert")).toContainText("24");
  await ben.rename(name);
  await expect(ada.page.getByRole("listitem")).toContainText(["Ada", name]);
  await ada.press("Start");
  await expect(ada.lane(name)).toBeVisible();
  await ada.giveUp();
  await ben.play(await ben.solution());
  await expect(ada.page.getByRole("heading", { name: `${name} wins` })).toBeVisible();
  await expect(ada.page.locator("img")).toHaveCount(0);
});

test("giving up asks first, and keeps the seat for a race with new settings", async ({
  pair: { ada, ben },
}) => {
  await ada.press("Start");
  await ben.press("Give up");
  await ben.press("Keep solving");
  await expect(ben.cells).toHaveCount(36);
  await ben.giveUp();
  await expect(ben.page.getByRole("heading", { name: "You gave up" })).toBeVisible();
  await expect(ada.page.getByRole("region", { name: "Progress" })).toContainText("Gave up");
  await ada.giveUp();
  await expect(ben.page.getByRole("heading", { name: "Nobody solved it" })).toBeVisible();
  await ada.press("Change settings");
  await ada.choose("5×5");
  await ada.press("Rematch");
  await expect(ben.cells).toHaveCount(25);
});

test("fifty lanes leave the board in view, and one more visitor watches", async ({ visitor, rival }) => {
  const [ada, late] = [await visitor(), await visitor()];
  const link = await ada.hostRoom({ kind: shikaku.name });
  await Promise.all(range(49).map(async (i) => (await rival(`Rival ${i}`)).join(link.slice(-6))));
  await expect(ada.page.getByRole("listitem")).toHaveCount(50);
  await late.page.goto(link);
  await expect(late.page.getByRole("heading", { name: "This room is full" })).toBeVisible();
  await expectAccessible(late.page, "a full room");
  await expectAccessible(ada.page, "a crowded lobby");
  await ada.press("Start");
  await expect(ada.lane("Ada")).toBeInViewport();
  await expect(ada.page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
  await expect(ada.page.getByText(shikaku.rule.text)).toBeInViewport();
  await expect(late.boards).toHaveCount(50);
});
