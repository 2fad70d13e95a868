import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { strips } from "./support/puzzles";
import { Rival } from "./support/rival";
import { Server } from "./support/server";

const pairOfCells = {
  kind: "shikaku",
  width: 2,
  height: 1,
  clues: [
    [0, 0, 1],
    [0, 1, 1],
  ],
};

test("a nameless spectator joins in mid-race, follows a rematch, and takes a seat for the next", async ({
  visitor,
  rival,
}) => {
  const [ada, ben] = [await rival("Ada"), await rival("Ben")];
  const { code } = await ada.post("/rooms", { kind: "shikaku", puzzle: strips(5, 4) });
  await ada.join(code);
  await ben.join(code);
  ada.send({ type: "start" });
  const cy = await visitor(phone);
  const { page } = cy;
  await ada.solve(0, 1);

  await page.goto(`/watch/${code}`);
  const board = cy.boards.filter({ hasText: "Ada" });
  await expect(board.locator(".piece")).toHaveCount(1);
  await ada.solve(1, 2);
  await expect(board.locator(".piece")).toHaveCount(2);
  expect(await cy.progress("Ada")).toBe(50);
  await expect(cy.cells).toHaveCount(0);
  await expect(page.getByRole("banner")).toContainText("1 watching");
  expect(await page.context().cookies(), "no guest is made").toEqual([]);
  await expect(board).toBeInViewport({ ratio: 1 });
  const width = async () => (await board.boundingBox())?.width ?? 0;
  const small = await width();
  await cy.press("Enlarge Ada’s board");
  await expect.poll(width).toBeGreaterThan(small * 1.2);
  await expectAccessible(page, "an enlarged board");

  await ada.solve(2);
  ben.send({ type: "giveup" });
  await expect(page.getByRole("heading", { name: "Ada wins" })).toBeVisible();
  ada.send({ type: "rematch" });
  await ben.until(({ race }) => race === 2);
  await ben.solve(0, 1);
  await expect(cy.boards.filter({ hasText: "Ben" }).locator(".piece")).toHaveCount(1);
  await expect(board.locator(".piece")).toHaveCount(0);

  await page.getByRole("link", { name: "Take a seat" }).click();
  await expect(page.getByText("You have a seat in the next race")).toBeVisible();
  for (const racer of [ada, ben]) racer.send({ type: "giveup" });
  await ada.until(({ phase }) => phase === "finished");
  ada.send({ type: "rematch" });
  await expect(cy.cells).toHaveCount(25);
  await expect(page.getByRole("progressbar")).toHaveCount(3);
});

test("TV and its overlay show nothing, a rated race, a race with boards, and then its replay", async ({
  visitor,
}) => {
  // A server with no other races, on which a 7×7 takes a person 49 s, and a 2×1 two.
  const server = new Server();
  await server.start("--min-cell-time", "1s");
  try {
    const enter = (name: string) => new Rival(server).register(name);
    const [ada, ben, cy] = await Promise.all([enter("Ada"), enter("Ben"), enter("Cy")]);
    const [tv, other] = [await visitor({ baseURL: server.url }), await visitor({ baseURL: server.url })];
    const { page } = tv;
    await page.clock.install();
    await page.goto("/tv");
    await expect(page.getByRole("heading")).toHaveText("Nobody is racing just now");
    /** Hurries the TV's polling and lingering until something shows. */
    const comesOn = (text: string) =>
      expect(async () => {
        await page.clock.fastForward(3000);
        await expect(page.getByRole("main")).toContainText(text, { timeout: 300 });
      }).toPass({ intervals: [0], timeout: 30_000 });

    const kind = "shikaku";
    const [{ code }] = await Promise.all([ada.post("/match", { kind }), ben.post("/match", { kind })]);
    await Promise.all([ada.join(code), ben.join(code)]);
    await ada.solve(0, 5);
    await comesOn("on pace for");
    await expect(page.getByText("hidden until this rated race is decided")).toBeVisible();
    await cy.join((await cy.post("/rooms", { kind, puzzle: pairOfCells, listed: true })).code);
    await expectAccessible(page, "a rated race on TV");

    await other.page.goto("/tv?overlay");
    await expect(other.page.getByRole("progressbar")).toHaveCount(2);
    cy.send({ type: "start" });
    await expect(other.page.getByRole("banner")).toHaveCount(0);
    for (const element of ["html", "body"])
      await expect(other.page.locator(element)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    await cy.solve(0, 1);

    await other.page.goto("/");
    const listed = other.page
      .getByRole("region", { name: "Live now" })
      .getByRole("link", { name: /Shikaku/ });
    await expect(listed).toContainText([/Rated.*Ada.*Ben/, /Cy50%/]);
    await expect(listed.first()).toHaveAttribute("href", `/watch/${code}`);
    await comesOn("Cy");
    await other.page.goto(`/watch/${cy.state?.code}?overlay`);
    await expect(other.page.locator(".piece")).toHaveCount(1);
    await expectAccessible(other.page, "the overlay");

    await expect(other.page.getByRole("timer")).not.toHaveText(/^0:0[01]$/);
    await cy.solve(1);
    await comesOn("Replay of a recent race");
    await expect(tv.boards).toContainText("Cy");
    for (const racer of [ada, ben, cy]) racer.hangUp();
  } finally {
    await server.dispose();
  }
});
