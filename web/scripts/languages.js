import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const src = fileURLToPath(new URL("../src", import.meta.url));
const translations = fileURLToPath(new URL("../languages", import.meta.url));

/** English, whose catalogues are in src, and then each folder of languages/. */
export function languages() {
  const entries = readdirSync(translations, { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return ["en", ...folders.sort()];
}

/** An esbuild plugin that puts languages/LANGUAGE/PATH in the place of each catalogue src/PATH. */
export function translate(language) {
  const resolve = ({ path, resolveDir }) => {
    const english = relative(src, join(resolveDir, `${path}.ts`));
    if (english.startsWith("..")) return null; // one translated catalogue imports another
    const translated = join(translations, language, english);
    if (existsSync(translated)) return { path: translated };
    return { errors: [{ text: `languages/${language}/${english} is missing. Translate src/${english}.` }] };
  };
  const setup = ({ onResolve }) => {
    if (language !== "en") onResolve({ filter: /^\..*sentences$/ }, resolve);
  };
  return { name: "translate", setup };
}

/** Runs a module that is written as if it were in src, in a language, and returns its exports. */
export async function evaluate(language, contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: src },
    bundle: true,
    format: "esm",
    define: { "globalThis.document": JSON.stringify({ documentElement: { lang: language } }) },
    plugins: [translate(language)],
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
