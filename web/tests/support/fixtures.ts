import { type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { shikaku } from "../../src/kinds/shikaku";
import { Deployment } from "./deployment";
import { Player } from "./player";
import { Rival } from "./rival";
import { Server } from "./server";

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Animations and sound, which are otherwise off because they take much of the CPU. */
export const withEffects = { reducedMotion: "no-preference", sound: true } as const;

interface VisitorOptions extends BrowserContextOptions {
  /** The page has Web Audio. The default is false. */
  sound?: boolean;
}

interface Fixtures {
  /** Someone new, in a browser context of their own. A script error or a CSP breach there fails the test. */
  visitor(options?: VisitorOptions): Promise<Player>;
  /** Someone new, without a browser. */
  rival(name: string): Promise<Rival>;
  /** Ada, who is host, and Ben, in the lobby of a small Shikaku. */
  pair: { ada: Player; ben: Player };
  /** Two nodes of the test's own behind a proxy, yet to be started. */
  deployment: Deployment;
  /** A server of the test's own, yet to be started. The worker's has the races and players of earlier tests. */
  own: Server;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],

  visitor: async ({ browser, browserName, server }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async ({ sound = false, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      context.setDefaultTimeout(30_000);
      if (!sound) await context.addInitScript("delete window.AudioContext");
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      context.on(
        "console",
        (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()),
      );
      const player = new Player(await context.newPage(), options.hasTouch);
      if (browserName === "firefox") await player.relayMessages();
      return player;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  rival: async ({ server }, use) => {
    const rivals: Rival[] = [];
    await use((name) => {
      const rival = new Rival(server);
      rivals.push(rival);
      return rival.register(name);
    });
    for (const rival of rivals) rival.hangUp();
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  deployment: async ({}, use) => {
    const deployment = new Deployment();
    await use(deployment);
    await deployment.dispose();
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  own: async ({}, use) => {
    const server = new Server();
    await use(server);
    await server.dispose();
  },

  pair: async ({ visitor }, use) => {
    const [ada, ben] = [await visitor(), await visitor()];
    const [link] = await Promise.all([ada.hostRoom({ kind: shikaku.name, size: 6 }), ben.register("Ben")]);
    await ben.page.goto(link);
    await expect(ben.page.getByRole("listitem")).toHaveCount(2);
    await use({ ada, ben });
  },
});

export { expect };
