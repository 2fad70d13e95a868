import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import type { Player } from "./support/player";

const links = ["https://puzz.link/p?shikaku/3/2/2j4", "https://puzz.link/p?nurikabe/24/14/2j4"];

const heading = ({ page }: Player, name: string) => page.getByRole("heading", { name });
const entry = ({ page }: Player) => page.getByRole("region", { name: "Your entry" });
const standings = ({ page }: Player) => page.getByRole("table", { name: "Standings" }).locator("tbody tr");

async function confirm({ page }: Player, name: string) {
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** Presses "Stay here" as soon as a heat's result shows it. Otherwise the page would move on after six seconds. */
function stayOnResult({ page }: Player): Promise<void> {
  return page.evaluate(() => {
    const stay = () => document.querySelector<HTMLElement>(".heat-return button")?.click();
    new MutationObserver(stay).observe(document.body, { subtree: true, childList: true });
  });
}

async function renameBen(host: Player) {
  const { page } = host;
  await host.press("Entrants");
  await page.getByLabel("Find a name").fill("be");
  await page.getByRole("dialog").getByRole("button", { name: "Ben" }).click();
  await page.getByLabel("New name for Ben").fill("Benedict");
  await host.press("Rename");
  await expectAccessible(page, "the list of entrants");
  await host.press("Done");
}

test("an event goes from a pasted list to a champion, and moves its entrants with no press", async ({
  visitor,
}) => {
  const [host, ada, ben] = [await visitor(), await visitor(phone), await visitor(phone)];
  const { page } = host;

  await test.step("the plan survives bad lines and a reload", async () => {
    await page.goto("/");
    await page.getByRole("link", { name: "Run an event" }).click();
    await host.rename("Ms Patel");
    await page.getByLabel("Event name").fill("Club <b>night</b>");
    await host.choose("Top 2");
    await page.getByText("Bring your own puzzles").click();
    const list = page.getByLabel("Your puzzles");
    await list.fill([...links, links[0]].join("\n"));
    await page.reload();
    await host.press("Add as rounds");
    const faults = page.getByRole("alert").getByRole("listitem");
    await expect(faults).toHaveText([/^Line 2: .*nurikabe/, /^Line 3: .*already/]);
    await host.press("Add the 1 good line");
    await expect(list).toHaveValue([links[1], links[0]].join("\n"));

    await host.press("Add a round");
    await page.getByRole("button", { name: "Move round 2 up" }).press("Enter");
    await expect(host.button("Move round 1 up")).toBeFocused();
    await host.press("Edit round 1");
    await page.getByText("More options").click();
    await expect(page.getByRole("combobox")).toHaveCount(3); // a room's series is not offered
    await expect(page.getByRole("checkbox")).toHaveAccessibleName(/^Spectators see boards/);
    await expectAccessible(page, "a new event");
    await host.press("Remove round 1");
    await host.press("Create the event");
    await expect(page.getByRole("alert").last()).toContainText("not rounds yet");
    await list.clear();
    await host.press("Create the event");
    await expect(heading(host, "Club <b>night</b>")).toBeVisible();
    await expect(page.getByText("By Ms Patel")).toBeVisible();
  });

  const link = await page.getByLabel("Invite link").inputValue();
  await test.step("one joins by the link, and one by the code", async () => {
    await ada.page.clock.install();
    await Promise.all([ada.page.goto(link), ben.page.goto("/e")]);
    await expect(ben.page.getByLabel("Code or link")).toBeFocused();
    await ben.page.keyboard.type(`${link.slice(-8).toLowerCase()}\n`);
    for (const [name, entrant] of Object.entries({ Ada: ada, Ben: ben })) {
      await entrant.page.getByRole("region", { name: "Your entry" }).getByLabel("Your name").fill(name);
      await entrant.press("Join");
      await expect(entry(entrant)).toContainText("You are in.");
    }
    await ben.page.getByRole("link", { name: /^Learn the rules/ }).tap();
  });

  let seat = "";
  await test.step("a round seats them from any page, and the back button does not loop", async () => {
    const lineups = await ben.record(".heat-lineup h2");
    await host.press("Start round 1");
    await expect(ada.page).toHaveTitle(/^Round 1 of 1 · Club <b>night<\/b>/);
    await expect.poll(lineups).toContain("Round 1 of 1");
    seat = ada.page.url();
    await ada.page.goBack();
    await expect(entry(ada)).toContainText("You have a seat in this round.");
    await Promise.all([
      expectAccessible(page, "an organiser's page in a round"),
      expectAccessible(ben.page, "a heat"),
    ]);
    await renameBen(host); // while the countdown runs
    expect(ada.page.url()).toBe(link);
    await ada.page.getByRole("link", { name: "Gridrace" }).tap();
    await expect(ada.page.getByText("Round 1 of your event")).toBeVisible();
    await ada.page.reload();
    await ada.play(await ada.solution());
    await expect(ada.page.getByText("1 of 2 have solved it.")).toBeVisible();
    await expect(ada.button("Leave room")).toHaveCount(0);
    await expect(page.getByRole("region", { name: "The running round" })).toContainText(
      /1 still solving.?Benedict/,
    );
    const told = await ada.record(".callout strong");
    await host.press("End the round now");
    await confirm(host, "End the round");
    await expect.poll(told).toContain("You score 2 points.");
    await ada.idle(6000);
    await expect(standings(ada)).toHaveText([/^1Adayou21st 0:/, /^2Benedict0unsolved/]);
  });

  await test.step("a round is voided and restored", async () => {
    await host.press("Void round 1");
    await confirm(host, "Void");
    await expect(standings(ada).first().locator("s")).toContainText("1st");
    await expect(page.getByText("Round 1 of 1 · Void")).toBeVisible();
    await ben.page.goto(seat.replace("/r/", "/watch/"));
    await expect(heading(ben, "Round voided")).toBeVisible();
    await host.press("Restore round 1");
    await confirm(host, "Restore");
    await expect(standings(ada).first()).toHaveText(/^1Adayou2/);
  });

  await test.step("a final that neither solves goes to the better seed", async () => {
    const lineups = await ben.record(".heat-lineup h2");
    await Promise.all([stayOnResult(ada), stayOnResult(ben)]);
    await host.press("Start the final");
    await expect.poll(lineups).toContain("Final");
    await expectAccessible(page, "the bracket, and the way to join");
    // Ending it at once spares the test a second countdown.
    await host.press("End the round now");
    await confirm(host, "End the round");
    await expect(ben.page.getByText("You are the runner-up.")).toBeVisible();
    await expect(ada.page.getByText("You are the champion!")).toBeVisible();
    await expect(ada.page.locator(".verdict")).toHaveText("Decided by tie-breakNobody solved it.");
    await expect(heading(host, "Ada is the champion")).toBeVisible();
    await ada.page.getByRole("link", { name: "See the standings" }).tap();
    await expect(entry(ada)).toContainText("This event has finished.");
    await expectAccessible(ada.page, "a finished event");
    await standings(ada).last().getByRole("link").tap();
    await expect(ada.page.getByRole("radio", { name: /Benedict/ })).toBeChecked();
    await ada.page.getByRole("link", { name: "Back to the event’s standings" }).tap();
    await expect(ada.page).toHaveURL(link);
  });
});
