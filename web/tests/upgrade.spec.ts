import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { shikaku } from "../src/kinds/shikaku";
import { expect, test } from "./support/fixtures";

const olderId = "0123456789abcdef";

/** Writes the client as another build would have it: under another id, and with other names for its files. */
function otherBuild(folder: string): string {
  const dist = fileURLToPath(new URL("../dist", import.meta.url));
  const rename = (text: string) => text.replace(/-[A-Z2-7]{4}([A-Z2-7]{4}\.(js|css|svg|woff2))/g, "-OLDE$1");
  mkdirSync(join(folder, "assets"), { recursive: true });
  for (const name of ["index.html", ...readdirSync(join(dist, "assets")).map((name) => `assets/${name}`)]) {
    const text = rename(readFileSync(join(dist, name), "latin1"));
    writeFileSync(
      join(folder, rename(name)),
      text.replace(/(?<=name="build" content=")\w+/, olderId),
      "latin1",
    );
  }
  return folder;
}

/** Counts a tab's loads of a room's page. */
function countLoads(page: Page) {
  const loads = { count: 0 };
  page.on("request", (request) => {
    if (request.isNavigationRequest() && request.url().includes("/r/")) loads.count++;
  });
  return loads;
}

test("an older tab reloads after its race, not during it, and once only", async ({ visitor, rival }) => {
  const [ada, ben] = [await visitor(), await rival("Ben")];
  const { code } = await ben.post("/rooms", { kind: shikaku.name, size: 5, difficulty: "easy" });
  await ben.join(code);
  await ada.page.clock.install();

  const loads = countLoads(ada.page);
  await ada.page.goto(`/r/${code}`);
  await ada.page.getByLabel("Your name").fill("Half a na");
  // The tab turns old only now, or it could reload before the field has the focus. The next state shows it.
  const makeOld = `document.querySelector("[name=build]").content = "${olderId}"`;
  await ada.page.evaluate(makeOld);
  await ada.page.addInitScript(`addEventListener("DOMContentLoaded", () => { ${makeOld} })`);
  ben.send({ type: "rename", name: "Benjamin" });
  await expect(ada.page.getByRole("list", { name: "Players" })).toContainText("Benjamin");
  await ada.idle(4000);
  expect(loads.count).toBe(1);

  ben.send({ type: "start" });
  const solution = await ada.solution();
  await ada.idle(4000);
  await ada.play(solution);
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await ada.idle(4000);
  expect(loads.count).toBe(1);

  const reloaded = ada.page.waitForEvent("load");
  await ben.solve();
  await reloaded;
  await expect(ada.results).toHaveCount(2);
  // The reload met an old node again.
  await ada.idle(4000);
  await ada.idle(4000);
  expect(loads.count).toBe(2);
});

test("a tab of the server's own build stays as it is", async ({ visitor }) => {
  const ada = await visitor();
  await ada.page.clock.install();
  const loads = countLoads(ada.page);
  await ada.hostRoom({ kind: shikaku.name });
  await expect(ada.connection).toHaveText("Connected");
  await ada.idle(4000);
  await ada.idle(4000);
  expect(loads.count).toBe(1);
});

test("pages load while two builds serve, and after the tab's own has gone", async ({
  visitor,
  deployment,
}, info) => {
  await deployment.start("--web-dir", otherBuild(info.outputPath("client")));
  const { page } = await visitor({ baseURL: deployment.url });
  const redirected: string[] = [];
  page.on("response", (response) => response.status() === 307 && redirected.push(response.url()));
  const build = () => page.locator('meta[name="build"]').getAttribute("content");
  await expect(async () => {
    await page.goto("/ratings");
    expect(await build()).toBe(olderId);
    expect(redirected).not.toEqual([]); // the proxy picks nodes at random
  }).toPass({ intervals: [0] });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Ratings/);

  await deployment.nodes[1].kill();
  const reloaded = page.waitForEvent("load");
  await page.getByRole("link", { name: "Learn" }).click();
  await reloaded;
  await expect(page).toHaveTitle(/^Learn/);
  expect(await build()).not.toBe(olderId);
});
