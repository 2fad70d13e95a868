import { readdirSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { strips } from "./support/puzzles";
import { stagedCode, stageRoom } from "./support/staged-room";

interface Invalidation {
  name: string;
  args: { data: { nodeName: string; reason: string } };
}

test("a stroke makes Chromium match no :has() again, with every style sheet loaded", async ({
  visitor,
  browser,
}) => {
  const ada = await visitor();
  const { page } = ada;
  await stageRoom(ada);
  await page.goto(`/r/${stagedCode}`);
  const assets = readdirSync(new URL("../dist/assets", import.meta.url));
  await page.addStyleTag({ url: `/assets/${assets.find((name) => /^on-demand-.*\.css$/.test(name))}` });
  await ada.board();
  ada.puzzle = strips(5, 5);

  await browser.startTracing(page, {
    categories: ["disabled-by-default-devtools.timeline.invalidationTracking"],
  });
  await ada.drag([
    [0, 0],
    [0, 4],
  ]);
  await expect(page.locator(".board .piece")).toHaveCount(1);
  const events: Invalidation[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  const restyled = events
    .filter(({ name }) => name === "StyleRecalcInvalidationTracking")
    .map(({ args: { data } }) => `${data.nodeName}: ${data.reason}`);
  expect(restyled).toContain("rect class='piece': Node was inserted into tree");
  expect(restyled.filter((line) => line.includes(":has()"))).toEqual([]);
});
