import { useLayoutEffect, useState } from "preact/hooks";
import { load, save } from "./storage";

export const themes = ["system", "light", "dark"] as const;

/** The player's preferences, kept in localStorage. */
export interface Prefs {
  /** Hides the clock and the rivals during a race. */
  zen: boolean;
  /** A tap steps a shaded puzzle's cell through black, dot and white. */
  tapCycle: boolean;
  /** Highlights the row and column of the selected cell. */
  crosshair: boolean;
  muted: boolean;
  theme: (typeof themes)[number];
}

/** Reads whatever was stored, by any release, as valid preferences. */
export function parsePrefs(stored: unknown): Prefs {
  const { zen, tapCycle, crosshair, muted, theme } = (stored ?? {}) as Record<string, unknown>;
  return {
    zen: zen === true,
    tapCycle: tapCycle === true,
    crosshair: crosshair === true,
    muted: muted === true,
    theme: themes.find((known) => known === theme) ?? "system",
  };
}

let current: Prefs | undefined;
const listeners = new Set<(prefs: Prefs) => void>();

function publish(prefs: Prefs): void {
  current = prefs;
  for (const listener of listeners) listener(prefs);
}

export function getPrefs(): Prefs {
  current ??= parsePrefs(load("prefs"));
  return current;
}

export function setPrefs(change: Partial<Prefs>): void {
  publish({ ...getPrefs(), ...change });
  save("prefs", current);
}

/** Takes up what another tab has stored. */
export function reloadPrefs(): void {
  publish(parsePrefs(load("prefs")));
}

export function usePrefs(): Prefs {
  const [prefs, follow] = useState(getPrefs);
  useLayoutEffect(() => {
    listeners.add(follow);
    return () => void listeners.delete(follow);
  }, []);
  return prefs;
}
