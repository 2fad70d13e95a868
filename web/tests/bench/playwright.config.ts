import { defineConfig } from "@playwright/test";
import suite, { chromium } from "../../playwright.config";

export default defineConfig({
  ...suite,
  projects: [chromium],
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: "../support/build.ts",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 300_000,
});
