import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig, type Project } from "@playwright/test";
import { testHost } from "./tests/support/server";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found =
    process.env.CHROMIUM ?? names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  if (!found) throw new Error("No chromium on PATH: install it, or set CHROMIUM to a browser's path.");
  return found;
}

export const chromium: Project = {
  name: "chromium",
  use: {
    // Without a GPU every frame of an animation costs CPU time, and a click waits for its target to stop moving.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        `--host-resolver-rules=MAP ${testHost} 127.0.0.1`,
        "--no-proxy-server",
        "--disable-gpu",
        "--disable-quic",
      ],
    },
  },
};

/** The main ways to play. Firefox costs about twice Chromium's time, and its driver has no touch screen. */
const firefox: Project = {
  name: "firefox",
  grep: [
    /race\.spec.* shikaku /,
    /keyboard\.spec.* heyawake /,
    /controls\.spec.* a mouse /,
    /resume\.spec.* made offline /,
  ],
  workers: 1, // each worker would start a Firefox of its own
  use: {
    browserName: "firefox",
    // Mozilla's own build, driven by WebDriver BiDi. Playwright 1.65 and 1.66 need a command that it lacks.
    channel: "moz-firefox",
    launchOptions: {
      executablePath: process.env.FIREFOX,
      firefoxUserPrefs: {
        "network.dns.localDomains": testHost,
        "network.proxy.type": 0,
        "ui.prefersReducedMotion": 1,
      },
    },
  },
};

// Node 20 calls the mock timers of node:test experimental, and would say so in every worker that uses them.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --disable-warning=ExperimentalWarning`;

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/build.ts",
  workers: 4, // a test spends much of its time on countdowns and frames, so two share a core
  fullyParallel: true,
  // No test needs these to pass. They only end one that is stuck, so they leave room for a busy machine.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "dot",
  reportSlowTests: null,
  projects: process.env.FIREFOX ? [firefox, chromium] : [chromium],
});
