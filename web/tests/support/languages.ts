import { readdirSync } from "node:fs";

/** Every language but English. */
export const translatedLanguages = readdirSync(new URL("../../languages", import.meta.url), {
  withFileTypes: true,
})
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);
