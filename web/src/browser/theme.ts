export const systemDarkQuery = "(prefers-color-scheme: dark)";
export const forcedColoursQuery = "(forced-colors: active)";

/** Shows the light or the dark theme. Any other choice follows the system, and so do forced colours. */
export function applyTheme(choice: unknown): void {
  const chosen = (choice === "dark" || choice === "light") && !matchMedia(forcedColoursQuery).matches;
  const dark = chosen ? choice === "dark" : matchMedia(systemDarkQuery).matches;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", dark ? "#181716" : "#f5f0e6");
}
