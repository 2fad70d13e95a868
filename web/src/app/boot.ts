// Runs before the first paint, so that the page never shows in the wrong theme.
import type { Prefs } from "../browser/prefs";
import { load } from "../browser/storage";
import { applyTheme } from "../browser/theme";

applyTheme((load("prefs") as Partial<Prefs> | undefined)?.theme);
