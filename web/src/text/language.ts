/** The language that the page was built in. Tests that run without a page, or with a stub of one, get English. */
export const language = globalThis.document?.documentElement?.lang || "en";

/** What `Intl` is given. The browser's own locale may be of another language, and the English here is British. */
export const locale = language === "en" ? "en-GB" : language;
