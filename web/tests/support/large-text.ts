import type { Page } from "@playwright/test";

/** Chromium's own setting for the size of text, whose default is 16 px. */
export async function setTextSize(page: Page, pixels: number): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
}

/** The elements that reach outside their card or the window, and the boxes whose text spills out. */
export function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await document.fonts.ready; // a heading's fallback font has other widths
    return [...document.querySelectorAll("main *, .masthead > *, .summons *, dialog *")]
      .filter((element) => !element.closest(".confetti, .spoken, svg, .track, summary > *, .controls legend"))
      .filter((element) => element.checkVisibility() && !element.closest(".race-head > h1, .zen-switch"))
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const card = element.parentElement?.closest(".card")?.getBoundingClientRect();
        const edge = card?.width ? card.right : document.documentElement.clientWidth;
        const squeezed = element.matches(".who bdi") && width < 24;
        const holdsText = element.matches(".who, label, .button, button:not(.gallery *)");
        const spills = holdsText && element.scrollWidth > width + 1;
        return left < -1 || right > edge + 1 || squeezed || spills;
      })
      .map((element) => `${element.tagName}.${element.className} ${element.textContent.slice(0, 30)}`);
  });
}
