// Each language is a build of its own, which the server picks by a cookie. So a change takes a page load.
import { language } from "../text/language";

/** The server renews the cookie with each page, for a year. */
const cookieName = "gridrace_language";
const aYearInSeconds = 365 * 24 * 60 * 60;

let pending: string | undefined;

/** Each language's tag and its own name, as the bundler lists them. */
export function offeredLanguages(): [tag: string, name: string][] {
  const listed = document.querySelector<HTMLMetaElement>('meta[name="languages"]')?.content;
  return Object.entries(JSON.parse(listed ?? "{}"));
}

/** Reports whether the browser has kept the choice. */
export function chooseLanguage(tag: string): boolean {
  const cookie = `${cookieName}=${tag}`;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a newer browser
  document.cookie = `${cookie}; Path=/; Max-Age=${aYearInSeconds}; SameSite=Lax`;
  const kept = document.cookie.split("; ").includes(cookie);
  pending = kept && tag !== language ? tag : undefined;
  return kept;
}

/** A language that has been chosen on this page, and waits for the next one. */
export function pendingLanguage(): string | undefined {
  return pending;
}

/** Whether a field holds text, or something is marked as being under way. The name's field saves itself. */
export function reloadWouldLoseWork(): boolean {
  const fieldSelector =
    "textarea, input:not([type=radio], [type=checkbox], [type=range], [readonly], .name-field *)";
  const fields = [...document.querySelectorAll<HTMLInputElement>(fieldSelector)];
  return fields.some((field) => field.value !== "") || document.querySelector("[data-under-way]") !== null;
}
