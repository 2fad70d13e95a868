import { useLayoutEffect } from "preact/hooks";
import { usePrefs } from "./prefs";
import { applyTheme, forcedColoursQuery, systemDarkQuery } from "./theme";

/** Keeps the page in the chosen theme, as the choice or the system changes. */
export function useTheme(): void {
  const { theme } = usePrefs();
  useLayoutEffect(() => {
    const queries = [matchMedia(systemDarkQuery), matchMedia(forcedColoursQuery)];
    const apply = () => applyTheme(theme);
    apply();
    for (const query of queries) query.addEventListener("change", apply);
    return () => {
      for (const query of queries) query.removeEventListener("change", apply);
    };
  }, [theme]);
}
