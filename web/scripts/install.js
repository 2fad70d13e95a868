// The files by which a browser installs the client: a web manifest and a service worker, for each language.
import { build } from "esbuild";
import { evaluate } from "./languages.js";
import { fillTemplate } from "./template.js";

/** Returns pairs of a name in dist and its contents. The names carry no hash, because a browser asks for them again. */
export async function installFiles(language, description, options) {
  return [
    [`manifest.${language}.webmanifest`, Buffer.from(JSON.stringify(manifest(language, description)))],
    [`worker.${language}.js`, await worker(language, options)],
  ];
}

function manifest(lang, description) {
  return {
    id: "/", // the same in every language, so that they are one app
    name: "Gridrace",
    description,
    lang,
    start_url: "/daily",
    scope: "/",
    display: "standalone",
    background_color: "#f5f0e6",
    theme_color: "#f5f0e6",
    icons: [
      { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}

async function worker(language, options) {
  const { t } = await evaluate(language, 'export { t } from "./install/sentences";');
  const offlinePage = await fillTemplate("install/offline.html", language, t);
  const { outputFiles } = await build({
    ...options,
    entryPoints: ["src/install/worker.ts"],
    define: { offlinePage: JSON.stringify(offlinePage) },
    format: "iife",
    charset: "utf8",
  });
  return Buffer.from(outputFiles[0].contents);
}
