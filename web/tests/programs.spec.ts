import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { seat, solved, stagedCode, stageRoom } from "./support/staged-room";

test("a declared bot is labelled and announced as one, and has a profile", async ({ visitor }) => {
  const ada = await visitor();
  const robin = { id: "program-ROBIN", bot: true };
  const room = await stageRoom(ada, { players: [seat("Ada"), seat("Robin", robin)] });
  await ada.page.goto(`/r/${stagedCode}`);
  const lanes = ada.page.getByRole("region", { name: "Progress" });
  await expect(lanes.getByText("bot", { exact: true })).toHaveCount(1);

  room.show({ players: [seat("Ada"), seat("Robin", { ...robin, ...solved(1, 30_000) })] });
  await expect(ada.page.getByText(/^Robin \(bot\) /).first()).toBeAttached();

  const players = [seat("Ada", { status: "gave_up" }), seat("Robin", { ...robin, ...solved(1, 30_000) })];
  room.show({ phase: "finished", players });
  await expect(ada.results.getByText("bot", { exact: true })).toBeVisible();
  await expect(ada.results.getByRole("link", { name: "Robin (bot)" })).toHaveAttribute(
    "href",
    "/p/program-ROBIN",
  );
  await expectAccessible(ada.page, "results with a bot");
});
