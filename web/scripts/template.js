import { readFile } from "node:fs/promises";

/** Reads an HTML file of src, sets its language and fills in each "{word}". */
export async function fillTemplate(path, language, words) {
  const html = await readFile(new URL(`../src/${path}`, import.meta.url), "utf8");
  return html
    .replaceAll("\r\n", "\n")
    .replace('lang="en"', `lang="${language}"`)
    .replace(/\{(\w+)\}/g, (_, key) => escapeHtml(words[key]));
}

function escapeHtml(text) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
