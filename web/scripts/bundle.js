import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { installFiles } from "./install.js";
import { evaluate, languages, translate } from "./languages.js";
import { fillTemplate } from "./template.js";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const dist = join(root, "dist");

/** The browsers that docs/client.md promises. esbuild rewrites newer syntax for them, and adds CSS prefixes. */
const oldestBrowsers = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

/** Builds the client in memory, as a map from each file's path in dist to its contents. */
export async function bundle({ debug = false } = {}) {
  const options = {
    absWorkingDir: root,
    outdir: join(dist, "assets"),
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    bundle: true,
    target: oldestBrowsers,
    minify: !debug,
    sourcemap: debug && "inline",
    metafile: true,
    write: false,
  };
  const shared = await build({
    ...options,
    entryPoints: ["src/app/main.css", "src/app/on-demand.css", "src/app/icon.svg"],
    loader: { ".woff2": "file", ".svg": "copy" },
  });
  // A module would run after the first paint.
  const boot = await build({ ...options, entryPoints: ["src/app/boot.ts"], format: "iife" });
  const clients = await Promise.all(languages().map((language) => client(language, options)));

  const files = new Map([shared, boot, ...clients].flatMap(outputsOf));
  // The assets' names are hashes themselves.
  const id = createHash("sha256")
    .update([...files.keys()].sort().join())
    .digest("hex")
    .slice(0, 16);
  const languageNames = Object.fromEntries(clients.map(({ language, t }) => [language, t.languageName]));
  for (const client of clients) {
    const { language, t } = client;
    const assets = [shared, boot, client].flatMap(outputsOf).map(([name]) => name);
    const words = { ...t, language, languages: JSON.stringify(languageNames) };
    files.set(pageName(language), Buffer.from(await page(id, assets, client.metafile, words)));
    for (const file of await installFiles(language, t.description, options)) files.set(...file);
  }
  files.set("languages.json", Buffer.from(`${JSON.stringify(clients.map(edition), null, 2)}\n`));
  const inputs = [shared, ...clients].flatMap(({ metafile }) => Object.keys(metafile.inputs));
  files.set("notices.txt", Buffer.from(await notices(inputs)));
  for (const name of await filesIn(join(root, "public"))) {
    files.set(name, await readFile(join(root, "public", name)));
  }
  return files;
}

/** Builds the scripts in one language, so that a visitor downloads no other. */
async function client(language, sharedOptions) {
  const options = {
    ...sharedOptions,
    entryPoints: ["src/app/main.tsx"],
    banner: { js: "/*! Bundled libraries and their licences: /notices.txt */" },
    format: "esm",
    splitting: true,
    charset: "utf8", // or else each Japanese character is a six-byte escape
  };
  const draft = await build({ ...options, plugins: [translate(language)] });
  const built = await build({ ...options, plugins: [translate(language), oneFirstChunk(draft.metafile)] });
  const { t, kinds } = await evaluate(
    language,
    'export { t } from "./app/page-sentences"; export { kinds } from "./kinds";',
  );
  return { ...built, language, t, kinds };
}

function pageName(language) {
  return language === "en" ? "index.html" : `index.${language}.html`;
}

/** What the server needs to know of a language. It puts a preview's argument in the place of "{}". */
function edition({ language, t, kinds }) {
  const templates = Object.entries(t.previews).map(([key, sentence]) => [
    key,
    typeof sentence === "function" ? sentence("{}") : sentence,
  ]);
  const puzzles = Object.fromEntries(kinds.map(({ name, title }) => [name, title]));
  const { first, spaced, second } = t.guestNames;
  const separator = spaced ? " " : "";
  return {
    language,
    page: pageName(language),
    previews: { ...Object.fromEntries(templates), puzzles },
    guestNames: { first: first.trim().split(/\s+/), separator, second: second.trim().split(/\s+/) },
  };
}

function outputsOf({ outputFiles }) {
  return outputFiles.map((file) => [nameIn(dist, file.path), Buffer.from(file.contents)]);
}

/**
 * esbuild makes a chunk for each set of pages that share code, which would cut the first page into
 * dozens of requests. Once every page imports the main script, all share all of it, and it is one chunk.
 */
function oneFirstChunk(metafile) {
  const onDemand = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind }) => kind === "dynamic-import")
    .map(({ path }) => join(root, path));
  const main = `import ${JSON.stringify(join(root, "src/app/main.tsx"))};`;
  const load = async ({ path }) =>
    onDemand.includes(path) ? { contents: (await readFile(path, "utf8")) + main, loader: "default" } : null;
  return { name: "one-first-chunk", setup: ({ onLoad }) => onLoad({ filter: /\.tsx?$/ }, load) };
}

/** Fills in the build's id, each "{word}" and the hash of each "/assets/name*.ext", and preloads the main chunk. */
async function page(id, names, metafile, words) {
  const asset = (_, start, end) => `/${names.find((name) => name.startsWith(start) && name.endsWith(end))}`;
  const preloads = Object.values(metafile.outputs)
    .find((output) => output.entryPoint === "src/app/main.tsx")
    .imports.filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `  <link rel="modulepreload" href="/${nameIn(dist, join(root, path))}">\n  `);
  return (await fillTemplate("app/index.html", words.language, words))
    .replace('name="build" content="*"', `name="build" content="${id}"`)
    .replace(/\/(assets\/[\w-]*)\*(\.\w+)/g, asset)
    .replace("</head>", `${preloads.join("")}</head>`);
}

/** Collects the licence of every package that has a file in the bundle. */
async function notices(inputs) {
  const names = inputs.flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  const texts = [...new Set(names)].sort().map(async (name) => {
    return `${name}\n\n${await readText(`node_modules/${name}/LICENSE`)}`;
  });
  return (await Promise.all(texts)).join("\n\n");
}

async function readText(path) {
  return (await readFile(join(root, path), "utf8")).replaceAll("\r\n", "\n");
}

function nameIn(folder, path) {
  return relative(folder, path).replaceAll(sep, "/");
}

export async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((e) => e.isFile()).map((e) => nameIn(folder, join(e.parentPath, e.name)));
}

/** Makes a folder hold exactly these files. Old ones go last, so a running server never finds it empty. */
export async function write(folder, files) {
  for (const [name, contents] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
  for (const name of await filesIn(folder)) {
    if (!files.has(name)) await rm(join(folder, name));
  }
}
