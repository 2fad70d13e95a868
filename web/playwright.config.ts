import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { testHost } from "./tests/support/server";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found =
    process.env.CHROMIUM ?? names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  if (!found) throw new Error("No chromium on PATH: install it, or set CHROMIUM to a browser's path.");
  return found;
}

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
  use: {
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
});
