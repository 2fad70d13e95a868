export const systemDarkQuery = "(prefers-color-scheme: dark)";

/** Shows the light or the dark theme. Any other choice follows the system. */
export function applyTheme(choice: unknown): void {
  const dark = choice === "dark" || (choice !== "light" && matchMedia(systemDarkQuery).matches);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", dark ? "#181716" : "#f5f0e6");
}
