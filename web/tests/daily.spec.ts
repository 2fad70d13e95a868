import type { Page } from "@playwright/test";
import { dayName } from "../src/daily/days";
import { range } from "../src/game/cells";
import type { Dailies } from "../src/wire";
import { amend } from "./support/amend";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { avoidMidnight } from "./support/midnight";
import { Player } from "./support/player";
import { actAs, begin } from "./support/records";
import { Rival } from "./support/rival";

const easiest = (page: Page) => page.getByRole("region", { name: "Shikaku 7×7 easy" });

async function paste(page: Page): Promise<string> {
  const field = await page.evaluateHandle(() =>
    document.body.appendChild(document.createElement("textarea")),
  );
  await field.focus();
  await page.keyboard.press("ControlOrMeta+V");
  return field.inputValue();
}

test("a daily outlasts its tab, and ends in a rank, a share text and the leaderboard", async ({
  visitor,
  own,
}) => {
  await avoidMidnight();
  await own.start();
  const first = await visitor({ baseURL: own.url });
  await first.page.goto("/me");
  await first.rename("Ada");
  await expect(first.page).toHaveTitle(/^Ada/);
  await first.page.goto("/daily");
  await expect(easiest(first.page)).toContainText("Start here");
  await easiest(first.page).getByRole("button", { name: "Play" }).click();
  await first.press("Start");

  // Hints set the order: none for the winner, one for Ada, and four for the last.
  const [quick, slow] = [
    await new Rival(own).register("<b>Quick</b>"),
    await new Rival(own).register("بطيء"),
  ];
  for (const rival of [quick, slow]) await begin(rival, "/daily/shikaku");
  await quick.solve();
  await slow.until(({ phase }) => phase === "racing");
  for (const i of range(4)) {
    slow.send({ type: "hint" });
    await slow.solve(i, i + 1);
  }
  await slow.solve(4);

  const gestures = await first.solution();
  await first.press("Hint +20 s");
  await first.button("Apply").waitFor(); // the hint is a part of what the cells say
  await first.play(gestures.slice(0, 3));
  const board = await first.board();
  const clock = first.page.getByRole("timer").first();
  await expect(clock).not.toHaveText(/^0:0[01]$/);
  const ada = new Player(await first.page.context().newPage());
  const { page } = ada;
  await first.page.close();

  await page.goto("/daily");
  await easiest(page).getByRole("link", { name: "Resume" }).click();
  await expect.poll(() => ada.board()).toEqual(board);
  expect(await page.getByRole("timer").first().textContent()).not.toMatch(/^0:0[01]$/);
  await ada.play(gestures.slice(3));

  const result = page.getByRole("region", { name: "Daily result" });
  await expect(result.getByRole("definition")).toHaveText(["2nd", "50%", "1"]);
  await expect(result.getByRole("timer")).toHaveText(/^\d\d:\d\d:\d\d$/);
  await expect(result).toContainText("Rank of 3");
  await expect(result).toContainText("Ranked");
  await expect(result).toContainText("█");
  await expectAccessible(page, "a daily's result");
  await ada.press("Copy result");
  const [title, facts, pace, link, ...more] = (await paste(page)).split("\n");
  expect(title).toMatch(/^Gridrace #\d+ · Shikaku 7×7 easy$/);
  expect(facts).toMatch(/^\d:\d\d\.\d\d · 1 hint$/);
  expect(pace).toMatch(/^[▁-▇]{11}█$/);
  expect([link, ...more]).toEqual([`${own.url}/daily/shikaku`]);

  await page.goto(String(link));
  const time = String(facts?.split(" ")[0]);
  const leaders = page.getByRole("table", { name: "Leaderboard" });
  await expect(leaders.getByRole("rowheader")).toHaveText(["<b>Quick</b>", "Adayou", "بطيء"]);
  await expect(page.getByRole("definition")).toHaveText([time, "2nd", "50%"]);
  const bucket = page.getByRole("table", { name: "Solvers by time" }).getByRole("row", { name: /you/ });
  const [from, to] = String(await bucket.getByRole("rowheader").textContent()).split(" to ");
  expect([to, time, from].sort()).toEqual([from, time, to]);
  await expect(page.getByRole("link", { name: /, solved ranked$/ })).toHaveAttribute("aria-current", "page");
  await expectAccessible(page, "a daily's leaderboard");

  await page.getByRole("main").getByRole("link", { name: "Today’s puzzles" }).click();
  await expect(easiest(page)).toContainText(`Solved in ${time}`);
  await expect(easiest(page).getByRole("definition")).toHaveText(["3", "1", "1"]);
  await expect(easiest(page).getByRole("button")).toHaveCount(0);
  await expectAccessible(page, "today's puzzles");

  await page.route("**/api/daily", (route) =>
    amend<Dailies>(route, (day) => ({
      ...day,
      dailies: day.dailies.map((daily) => ({ ...daily, void: true })),
    })),
  );
  await page.reload();
  await expect(easiest(page)).toContainText(`Solved in ${time}, but voided`);
  await easiest(page).getByRole("link", { name: "Your result" }).click();
  await expect(result).toContainText("has voided this result");
  await expect(result.getByRole("figure")).toContainText("unranked");
  await expect(page.getByRole("main")).not.toContainText("Ranked");
});

test("an earlier puzzle is played unranked, and ticked in the archive", async ({ visitor }) => {
  const ada = await visitor(phone);
  const { page } = ada;
  await page.goto("/daily/shikaku?number=32");
  await ada.press("Month before");
  await expect(ada.button("Month before")).toBeDisabled();
  await page.getByRole("link", { name: dayName(5), exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(page).toHaveTitle(/#5 /);
  await ada.press("Play unranked");
  await ada.press("Start");
  await ada.cells.first().waitFor();
  await page.goBack();
  await expect(page.getByText("Your clock is running on #5, unranked.")).toBeVisible();
  await expect(ada.button("Play unranked")).toHaveCount(0);
  await page.getByRole("link", { name: "Resume" }).tap();
  await ada.play(await ada.solution());

  const result = page.getByRole("region", { name: "Daily result" });
  await expect(result).toContainText("This attempt is unranked");
  await expect(result.getByRole("figure")).toContainText(/#5 .* unranked.*\/daily\/shikaku\?number=5$/s);
  await result.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByText("Nobody set a ranked time that day.")).toBeVisible();
  await expect(page.getByRole("link", { name: /solved/ })).toHaveAccessibleName(
    `${dayName(5)}, solved unranked`,
  );

  await page.goto("/daily/shikaku?number=99999");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No such page");
});

test("the day turns by the server's countdown, whatever the device's clock says", async ({ visitor }) => {
  const { page } = await visitor();
  const today: Dailies = await (await page.goto("/api/daily"))?.json();
  let reply: Dailies | undefined;
  await page.route("**/api/daily", (route) => (reply ? route.fulfill({ json: reply }) : route.abort()));
  await page.clock.install({ time: new Date("2001-02-03T04:05:06Z") });
  await page.goto("/daily");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");

  reply = { ...today, number: 40, nextInMs: 3_600_000 };
  await page.evaluate(() => dispatchEvent(new Event("online")));
  const countdown = page.getByRole("timer", { name: "Time to the next puzzles" });
  await expect(countdown).toHaveText(/^00:59:/);
  reply = { ...today, number: 41, nextInMs: 86_400_000 };
  await page.clock.setSystemTime(new Date("2040-01-01"));
  await page.clock.fastForward("30:00");
  await expect(countdown).toHaveText(/^00:29:/);
  await expect(page.getByText(dayName(40))).toBeVisible();
  await page.clock.fastForward("30:00");
  await expect(page.getByText(dayName(41))).toBeVisible();
  await expect(countdown).toHaveText(/^23:59:|^24:00:00/);
});

test("a time too fast for a person is explained, and stays off the leaderboard", async ({ visitor, own }) => {
  await avoidMidnight();
  await own.start("--min-cell-time", "10s");
  const script = await new Rival(own).register("Ada");
  await begin(script, "/daily/shikaku");
  const ada = await visitor({ baseURL: own.url });
  const { page } = ada;
  await actAs(ada, script);
  await script.solve();
  await script.until(({ phase }) => phase === "finished");
  await page.goto("/daily");
  await expect(easiest(page)).toContainText("too fast to rank");
  await easiest(page).getByRole("link", { name: "Your result" }).click();
  const result = page.getByRole("region", { name: "Daily result" });
  await expect(result).toContainText("faster than this server accepts from a person");
  await expect(page.getByRole("main")).not.toContainText("Ranked");
  await result.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByText("No ranked times yet today.")).toBeVisible();
});

test("after midnight a Start screen is unranked, and an attempt under way can be resumed", async ({
  visitor,
}) => {
  await avoidMidnight();
  const ada = await visitor(phone);
  const { page } = ada;
  const main = page.getByRole("main");
  await page.goto("/daily");
  await easiest(page).getByRole("button", { name: "Play" }).tap();
  await expect(main).toContainText("Ranked");
  const room = new URL(page.url()).pathname;

  // The tab sleeps through midnight, and its socket is told nothing.
  await page.route("**/api/daily", (route) =>
    amend<Dailies>(route, (day) => ({ ...day, number: day.number + 1 })),
  );
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(main).toContainText("Unranked", { timeout: 1000 });
  }).toPass();
  await expect(main).toContainText("day is over");

  // The server's own day has not turned, so this attempt is one that began before the page's midnight.
  await ada.press("Start");
  await page.getByRole("timer", { name: "Countdown" }).or(ada.cells.first()).waitFor();
  for (const path of ["/daily", "/daily/shikaku"]) {
    await page.goto(path);
    await expect(main).toContainText("It still counts for that day.");
    await expect(page.getByRole("link", { name: "Resume" }).first()).toHaveAttribute("href", room);
  }
});
