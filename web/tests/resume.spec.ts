import { shikaku } from "../src/kinds/shikaku";
import { expect, test } from "./support/fixtures";
import { Player } from "./support/player";

test("a second tab takes the seat, and the first can take it back with the other's moves", async ({
  visitor,
  rival,
}) => {
  const [ada, ben] = [await visitor(), await rival("Ben")];
  const link = await ada.hostRoom({ kind: shikaku.name, size: 6 });
  await ben.join(link.slice(-6));
  await ada.press("Start");
  const solution = await ada.solution();
  await ada.play(solution.slice(0, 1));
  const before = await ada.board();

  const tab = new Player(await ada.page.context().newPage());
  await tab.page.goto(link);
  await expect(ada.page.getByRole("heading", { name: "This seat is now in another tab" })).toBeVisible();
  expect(await tab.board()).toEqual(before);
  await tab.play(solution.slice(1, 2));
  const after = await tab.board();
  const share = await tab.progress("Ada");
  await expect.poll(() => ben.progress("Ada"), "the move is stored").toBe(share);

  // Chromium draws a covered tab once a second, and holds each mouse move for the next frame.
  await ada.page.bringToFront();
  await ada.press("Play here");
  await expect(tab.button("Play here")).toBeVisible();
  // The tab shows its old board until its new socket brings the state.
  await expect.poll(() => ada.board()).toEqual(after);
  await ada.play(solution.slice(2));
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
});

test("moves made offline show at once, outlast a reload and arrive later", async ({ visitor, rival }) => {
  const [ada, ben] = [await rival("Ada"), await visitor()];
  const line = await ben.unreliableLine();
  const { code } = await ada.post("/rooms", { kind: shikaku.name });
  await ada.join(code);
  await ben.join("Ben", `/r/${code}`);
  ada.send({ type: "start" });
  const solution = await ben.solution();

  await line.cut();
  await expect(ben.connection).toHaveText("Reconnecting…");
  await ben.play(solution.slice(0, 3));
  await expect(ben.connection).toContainText("3 to send");
  const [board, share] = [await ben.board(), await ben.progress("Ben")];
  expect(share).toBeGreaterThan(0);
  await ben.page.reload();
  await expect(ben.connection).toHaveText("Reconnecting…");
  expect(ada.progress("Ben")).toBe(0);

  line.up = true;
  expect(await ben.board()).toEqual(board);
  await expect.poll(() => ada.progress("Ben")).toBe(share);
});

test("a socket that goes silent is noticed, and the moves that it swallowed are sent again", async ({
  visitor,
}) => {
  const ada = await visitor();
  const line = await ada.unreliableLine();
  await ada.hostRoom({ kind: shikaku.name, size: 5 });
  await ada.press("Start");
  const solution = await ada.solution();

  // A long absence replaces the socket at once, without waiting to find it dead.
  const sockets = line.sockets;
  await ada.page.evaluate(() => {
    const { now } = Date;
    for (const hidden of [true, false]) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Date.now = () => now() - (hidden ? 60_000 : 0);
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }
  });
  await expect.poll(() => line.sockets).toBe(sockets + 1);
  await expect(ada.connection).toHaveText("Connected");

  line.up = false;
  await ada.play(solution);
  await expect(ada.connection).toContainText("Reconnecting…");
  line.up = true;
  await expect(ada.page.getByRole("heading", { name: "Solved!" })).toBeVisible();
});

test("a race outlives a server that is killed and restarted", async ({ server, pair: { ada, ben } }) => {
  await ada.press("Start");
  const solution = await ada.solution();
  await ada.play(solution.slice(0, 2));
  await expect.poll(() => ben.progress("Ada")).toBe(await ada.progress("Ada"));

  await server.kill();
  await expect(ada.connection).toContainText("Reconnecting…");
  await ada.play(solution.slice(2, 3));
  await server.start();
  await expect(ben.connection).toHaveText("Connected");
  await expect.poll(() => ben.progress("Ada")).toBe(await ada.progress("Ada"));

  await ada.play(solution.slice(3));
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await ben.play(solution);
  await expect(ada.results).toHaveText([/^1stAda/, /^2ndBen/]);
});
