import { useLayoutEffect } from "preact/hooks";
import { usePrefs } from "./prefs";
import { applyTheme, systemDarkQuery } from "./theme";

/** Keeps the page in the chosen theme, as the choice or the system changes. */
export function useTheme(): void {
  const { theme } = usePrefs();
  useLayoutEffect(() => {
    const system = matchMedia(systemDarkQuery);
    const apply = () => applyTheme(theme);
    apply();
    system.addEventListener("change", apply);
    return () => system.removeEventListener("change", apply);
  }, [theme]);
}
