import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { avoidMidnight } from "./support/midnight";
import { strips } from "./support/puzzles";

test("a host adds a bot, removes a player and runs a series, with reactions all the way", async ({
  visitor,
  rival,
}) => {
  const [ada, cy, ben] = [await visitor(), await visitor(phone), await rival("Ben")];
  const { page } = ada;
  const said = page.getByRole("log", { name: "Said in the room" });
  const [link] = await Promise.all([ada.hostPuzzle(strips(5, 2)), cy.register("Cy")]);
  await ben.join(link.slice(-6));
  await cy.page.goto(link);
  await expect(cy.page.getByText("20 min · live boards for spectators")).toBeVisible();
  await page.getByLabel("Series").selectOption("Best of 3");
  await page.getByLabel("List this room publicly").check();
  await page.getByLabel("Spectators see boards").uncheck();
  await page.getByLabel("Time limit").selectOption("5 min");
  await expect(
    cy.page.getByText("5 min · no boards for spectators · best of 3 · listed publicly"),
  ).toBeVisible();

  await ada.press("Falcon Fierce");
  await ada.press("Tortoise Gentle");
  await ada.press("Remove Falcon Bot");
  await expect(cy.page.getByRole("listitem")).toContainText(["Ada", "Ben", "Cy", "Tortoise Botbot"]);
  await expect(cy.page.getByRole("button", { name: /^Remove|Tortoise/ })).toHaveCount(0);
  const [heard, disabled] = [await ada.record(".reaction-feed p"), await cy.record("[aria-disabled=true]")];
  await cy.press("Hello!");
  await expect.poll(disabled, "one in two seconds").toContain("Wow!");
  await expect.poll(heard).toEqual(["Cy Hello!"]);

  await ada.press("Remove Cy");
  await ada.press("Remove");
  await expect(cy.page.getByRole("heading", { name: "The host removed you" })).toBeVisible();
  await cy.page.reload();
  await expect(cy.page.getByText("so you can only watch")).toBeVisible();

  await ada.press("Start");
  await expect(page.getByText("of 5:00")).toBeVisible();
  await expect(cy.page.getByText("The host keeps boards hidden")).toBeVisible();
  ben.send({ type: "react", reaction: "oops" });
  await expect.poll(heard).toContain("Ben Oops!");
  await ada.press("Zen");
  expect([await said.count(), await ada.button("React").count()], "zen is silent").toEqual([0, 0]);
  await ada.press("Leave zen");
  await ben.solve();
  await ada.giveUp();
  await expect(cy.boards).toContainText(["Ben", "Tortoise", "Ada"]);
  const score = page.getByRole("region", { name: "Score" });
  await expect(score).toContainText("Best of 3Ben1Ada0");

  await ada.press("Rematch");
  await ben.until(({ race }) => race === 2);
  await ben.solve();
  await ada.giveUp();
  await expect(score).toContainText("Ben takes the best of 3Ben2");
  await expect(ada.button("New series")).toBeVisible();
  await ada.press("Players");
  await expectAccessible(page, "the end of a series");
});

test("a room that is closed to the visitor says why, and is not asked for again", async ({
  visitor,
  rival,
}) => {
  await avoidMidnight();
  const [ada, ben] = [await visitor(), await rival("Ben")];
  await ada.page.goto(`/watch/${(await ben.post("/daily/shikaku")).code}`);
  await expect(ada.page.getByRole("heading")).toHaveText("No spoilers");
  await expect(ada.connection).toHaveText("Disconnected");

  await ada.page.route("**/api/rooms/AAAAAA", (route) =>
    route.fulfill({ status: 403, json: { code: "banned", message: "" } }),
  );
  await ada.page.goto("/r/AAAAAA");
  await expect(ada.page.getByRole("heading")).toHaveText("You cannot race here");
  await expect(ada.connection).toHaveText("Disconnected");
});
