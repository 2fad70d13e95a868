import { shikaku } from "../src/kinds/shikaku";
import type { Message } from "../src/wire";
import { expect, phone, test } from "./support/fixtures";
import type { Player } from "./support/player";

/** Every message that a player's tab gets from now on: all together, and for each socket that it opens. */
function overhear({ page }: Player) {
  const line = { heard: [] as Message[], sockets: [] as Message[][] };
  page.on("websocket", (socket) => {
    const onSocket: Message[] = [];
    line.sockets.push(onSocket);
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(String(payload));
      line.heard.push(message);
      onSocket.push(message);
    });
  });
  return line;
}

function logOf(link: string): string {
  return `gridrace:log:{room:${link.slice(-6)}}`;
}

async function expectAgreement(name: string, player: Player, rival: Player) {
  const share = await player.progress(name);
  expect(share).toBeGreaterThan(0);
  await expect.poll(() => rival.progress(name)).toBe(share);
}

test("a race through the proxy loses nothing when the node under a player is killed", async ({
  visitor,
  deployment,
}) => {
  await deployment.start();
  const [ada, ben] = [await visitor({ baseURL: deployment.url }), await visitor({ baseURL: deployment.url })];
  const line = overhear(ada);
  const link = await ada.hostRoom({ kind: shikaku.name, size: 7 });
  await expect(ada.connection).toHaveText("Connected");
  const under = await deployment.nodeWithTheSocket();
  await ben.join("Ben", link);
  await ada.press("Start");
  const solution = await ada.solution();
  await ada.play(solution.slice(0, 2));
  await ben.solution();
  await ben.play(solution.slice(0, 1));
  await expectAgreement("Ada", ada, ben);
  expect(line.sockets).toHaveLength(1);

  const sinceKill = () => line.sockets.slice(1).flat();
  await ada.drag(solution[2] ?? [[0, 0]], { midway: () => under.kill() });
  await expect.poll(() => sinceKill().find(({ type }) => type === "ack")).toMatchObject({ n: 3 });
  // The other node had the acknowledged moves already, before any could be sent again.
  expect(sinceKill()[0]).toMatchObject({ type: "state", phase: "racing", you: { n: 2 } });
  await expectAgreement("Ada", ada, ben);
  await expectAgreement("Ben", ben, ada);

  await ada.play(solution.slice(3));
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await ben.play(solution.slice(1));
  for (const player of [ada, ben]) await expect(player.results).toHaveText([/^1stAda/, /^2ndBen/]);
  expect(line.heard.filter(({ type }) => type === "state").at(-1)).toMatchObject({
    you: { n: solution.length },
  });
});

test("while Redis is full, players are told and keep solving, and all of it counts afterwards", async ({
  visitor,
  deployment,
}) => {
  await deployment.start();
  const baseURL = deployment.url;
  const [ada, ben] = [await visitor({ baseURL }), await visitor({ baseURL, ...phone })];
  const line = overhear(ada);
  await ben.join("Ben", await ada.hostRoom({ kind: shikaku.name, size: 6 }));
  await ada.press("Start");
  const solution = await ada.solution();
  await ben.solution();
  const place = await ben.page.locator(".cells").boundingBox();

  deployment.redis("config", "set", "maxmemory", "1");
  await Promise.all([ada.play(solution), ben.play(solution.slice(0, 2))]);
  const words = "The server cannot save just now. Your moves are kept.";
  await expect(ada.connection).toHaveText(`${words} ${solution.length} to send`);
  await expect(ben.connection).toHaveText(`${words} 2 to send`);
  await expect(ben.connection).toBeInViewport({ ratio: 1 });
  expect(await ben.page.locator(".cells").boundingBox()).toEqual(place);
  expect(line.heard.filter(({ type }) => type === "ack")).toEqual([]);
  expect(await deployment.status("/readyz")).toBe(503);

  deployment.redis("config", "set", "maxmemory", "0");
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(ben.connection).toHaveText("Connected");
  await expectAgreement("Ben", ben, ada);
  await ben.play(solution.slice(2));
  await expect(ada.results).toHaveText([/^1stAda/, /^2ndBen/]);
});

test("a finish that Redis loses is played again from the tab's own moves", async ({
  visitor,
  deployment,
}) => {
  await deployment.start();
  const ada = await visitor({ baseURL: deployment.url });
  const line = overhear(ada);
  const log = logOf(await ada.hostRoom({ kind: shikaku.name, size: 5 }));
  await ada.press("Start");
  const solution = await ada.solution();
  await ada.play(solution.slice(0, 1));
  await expect.poll(() => line.heard.find(({ type }) => type === "ack")).toMatchObject({ n: 1 });
  deployment.redis("copy", log, "replica");
  await ada.play(solution.slice(1));
  await expect(ada.results).toHaveText([/^Ada/]);

  line.heard.length = 0;
  deployment.redis("rename", "replica", log);
  const states = () => line.heard.flatMap((m) => (m.type === "state" ? `${m.phase} ${m.you.n}` : []));
  await expect.poll(() => states().join()).toMatch(new RegExp(`racing 1,.*finished ${solution.length}`));
  await expect(ada.results).toHaveText([/^Ada/]);
});

test("a race whose start Redis loses begins again without the old puzzle's moves", async ({
  visitor,
  deployment,
}) => {
  await deployment.start();
  const ada = await visitor({ baseURL: deployment.url });
  const log = logOf(await ada.hostRoom({ kind: shikaku.name, size: 7 }));
  await expect(ada.connection).toHaveText("Connected");
  deployment.redis("copy", log, "replica");
  await ada.press("Start");
  await ada.play((await ada.solution()).slice(0, 2));

  deployment.redis("rename", "replica", log);
  await ada.press("Start");
  expect((await ada.board()).filter((label) => label.includes("rectangle"))).toEqual([]);
});

test("a limit's refusal is shown, and waited out", async ({ visitor }) => {
  const ada = await visitor();
  await ada.page.clock.install();
  const path = /\/api\/rooms\/\w+$/;
  let refusals = 0;
  await ada.page.route(path, (route) => {
    refusals++;
    const json = { code: "too_many_sockets", message: "too many <b>sockets</b> from your address" };
    return route.fulfill({ status: 429, headers: { "Retry-After": "600" }, json });
  });
  await ada.hostRoom({ kind: shikaku.name });
  await expect(ada.page.getByRole("main")).toContainText("Too many <b>sockets</b> from your address.");

  await ada.idle(500_000);
  expect(refusals).toBe(1);
  await ada.page.unroute(path);
  await ada.idle(110_000);
  await expect(ada.connection).toHaveText("Connected");
});

test("a node that is stopping passes rooms and quick matches on to the other", async ({
  visitor,
  deployment,
}) => {
  await deployment.start("--drain-delay", "1m");
  const baseURL = deployment.url;
  const [ada, ben] = [await visitor({ baseURL }), await visitor({ baseURL })];
  const code = (await ada.hostRoom({ kind: shikaku.name })).slice(-6);
  deployment.nodes[1].drain();
  await expect.poll(() => deployment.status("/readyz"), { intervals: [25] }).toBe(503);
  for (const _ of deployment.nodes) expect(await deployment.status(`/api/rooms/${code}`)).toBe(200);

  // This proxy passes a refused search on by itself. Behind one that does not, the page asks again.
  await ben.register("Ben");
  for (const { page } of [ada, ben]) {
    const json = {
      code: "unavailable",
      reason: "stopping",
      args: {},
      message: "the server is stopping; connect again",
    };
    await page.route("**/api/match", (route) => route.fulfill({ status: 503, json }), { times: 1 });
  }
  await Promise.all([ada, ben].map(({ page }) => page.goto(`/match/${shikaku.name}`)));
  for (const { page } of [ada, ben]) await expect(page).toHaveURL(/\/r\//);
});
