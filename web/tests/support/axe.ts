import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import type * as Axe from "axe-core";

declare const axe: typeof Axe;

const axePath = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** The dark theme changes only colours, so it gets only their rules. */
const rules = {
  dark: ["color-contrast", "link-in-text-block"],
  light: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
};

/** Describes each element that breaks a rule. `runOnly` names rules or their tags, and defaults to all. */
export async function axeViolations(page: Page, runOnly?: string[]): Promise<string[]> {
  // axe-core is half a megabyte of script, so a document loads it only once.
  const loaded = await page.evaluate(() => "axe" in window);
  if (!loaded) await page.evaluate(`${readFileSync(axePath, "utf8")}; undefined`);
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, runOnly);
}

/** Runs axe-core on what the page shows, in both themes. */
export async function expectAccessible(page: Page, what: string): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    expect.soft(await axeViolations(page, rules[colorScheme]), `${what}, ${colorScheme}`).toEqual([]);
  }
}
