import { language } from "../text/language";

/** Installs the offline page in this language. Browsers allow that only on HTTPS and on localhost. */
export function registerWorker(): void {
  // If it fails, the browser shows its own page when offline, and nothing else changes.
  const register = () => navigator.serviceWorker?.register(`/worker.${language}.js`).catch(() => {});
  addEventListener("load", register);
}
