import type { Page } from "@playwright/test";
import { axeViolations } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { Server } from "./support/server";

/** Stands for an upgrade of the server while the phone was in a pocket. */
async function resumeAfterUpgrade(page: Page) {
  const answered = page.waitForResponse((reply) => new URL(reply.url()).pathname === "/");
  await page.evaluate(`document.querySelector("[name=build]").content = "0123456789abcdef"`);
  await page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);
  await (await answered).finished();
}

const isOld = (page: Page) => page.locator('[name=build][content="0123456789abcdef"]');

test("the manifest opens the daily, and its icons have the sizes that it states", async ({ visitor }) => {
  const { page } = await visitor({ locale: "de" });
  await page.goto("/learn");
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data ?? "");
  expect(manifest).toMatchObject({ start_url: "/daily", display: "standalone", lang: "de" });

  const sizes = await page.evaluate(
    (icons: { src: string }[]) =>
      Promise.all(
        icons.map(async ({ src }) => {
          const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
          return `${width}x${height}`;
        }),
      ),
    manifest.icons,
  );
  expect(sizes).toEqual(["192x192", "512x512", "512x512"]);
  expect(manifest.icons.map((icon: { sizes: string }) => icon.sizes)).toEqual(sizes);
});

test("without its server an installed copy shows its own page, and then carries on", async ({ visitor }) => {
  const server = new Server();
  await server.start();
  try {
    const { page } = await visitor({ ...phone, locale: "es", baseURL: `http://127.0.0.1:${server.port}` });
    await page.goto("/daily");
    await page.evaluate("navigator.serviceWorker.ready");
    await server.kill();
    await page.reload();
    await expect(page.getByRole("heading", { name: "Sin conexión" })).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);

    await server.start();
    await expect(page.getByRole("navigation")).toBeVisible();
    expect(await page.evaluate("caches.keys()")).toEqual([]);
  } finally {
    await server.dispose();
  }
});

test("a copy that is resumed on the daily after an upgrade reloads by itself", async ({ visitor }) => {
  const ada = await visitor();
  await ada.page.clock.install();
  await ada.page.goto("/daily");
  await expect(ada.page.getByRole("heading", { level: 1 })).toBeVisible();
  await ada.idle(100); // for the page's effects
  await resumeAfterUpgrade(ada.page);
  await expect(async () => {
    await ada.page.clock.runFor(4000);
    await expect(isOld(ada.page)).toHaveCount(0, { timeout: 500 });
  }).toPass();
});

test("on another page it keeps what is there, and the next link loads the new client", async ({
  visitor,
}) => {
  const ada = await visitor();
  await ada.page.clock.install();
  await ada.page.goto("/learn");
  await expect(ada.page.getByRole("heading", { level: 1 })).toBeVisible();
  await ada.idle(100);
  await resumeAfterUpgrade(ada.page);
  await ada.idle(4000);
  await ada.idle(4000);
  await expect(isOld(ada.page)).toHaveCount(1);

  await ada.page.getByRole("link", { name: "Ratings" }).click();
  await expect(isOld(ada.page)).toHaveCount(0);
  await expect(ada.page).toHaveURL(/\/ratings/);
});
