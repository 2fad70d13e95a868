// Draws the pictures in public/ with Chromium: the link preview, and the icons for home screens and older browsers.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root } from "./bundle.js";

const read = (path, encoding) => readFile(join(root, path), encoding);
const icon = await read("src/app/icon.svg", "utf8");
const font = await read("node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2", "base64");

// Row, column, height and width of each piece. The last is being drawn.
const pieces = [
  [0, 0, 2, 2],
  [0, 2, 1, 3],
  [2, 0, 3, 1],
  [2, 1, 3, 1],
  [1, 2, 2, 3],
];
const clues = [
  [0, 0, 4],
  [0, 3, 3],
  [1, 2, 6],
  [3, 0, 3],
  [3, 2, 4],
  [4, 1, 3],
  [4, 4, 2],
];
const piece = ([row, col, height, width], i) =>
  `<rect x="${col * 80 + 6}" y="${row * 80 + 6}" width="${width * 80 - 12}" height="${height * 80 - 12}" rx="9"
    stroke="#22262a" stroke-width="3.5" ${i < pieces.length - 1 ? 'fill="#dff0ea"' : 'fill="#fdf1cd" stroke-dasharray="9 7"'}/>`;
const clue = ([row, col, area]) => `<text x="${col * 80 + 40}" y="${row * 80 + 55}">${area}</text>`;
const lane = (y, length, colour) => `<rect x="80" y="${y}" width="520" height="24" rx="12" fill="#ded6c6"/>
  <rect x="80" y="${y}" width="${length}" height="24" rx="12" fill="${colour}"/>
  <circle cx="${68 + length}" cy="${y + 12}" r="5" fill="#fffdf8"/>`;
const preview = `<svg viewBox="0 0 1200 630" font-family="Fraunces" fill="#22262a">
  <rect width="1200" height="630" fill="#f5f0e6"/>
  <svg x="78" y="92" width="60" height="60">${icon}</svg>
  <text x="154" y="141" font-size="52">Gridrace</text>
  <g font-size="66" letter-spacing="-1.5">
    <text x="78" y="290">One puzzle.</text><text x="78" y="366" fill="#0b766d">Who solves it first?</text>
  </g>
  ${lane(448, 430, "#0b766d")}${lane(496, 310, "#69645a")}
  <g transform="translate(715 125) rotate(-3)" font-size="44" text-anchor="middle">
    <rect width="400" height="400" rx="4" fill="#fffdf8" stroke="#22262a" stroke-width="6"/>
    <path d="${[80, 160, 240, 320].map((at) => `M${at} 3v394M3 ${at}h394`).join("")}" stroke="#ded6c6" stroke-width="2"/>
    ${pieces.map(piece).join("")}${clues.map(clue).join("")}
  </g></svg>`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
async function draw(html, width, height) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>@font-face{font-family:Fraunces;src:url(data:font/woff2;base64,${font})}
    body{margin:0}svg{display:block}</style>${html}`);
  await page.evaluate(() => document.fonts.ready);
  return page.screenshot({ omitBackground: true });
}

/** An ICO file may hold a PNG as it is, after a 22-byte header. */
function ico(png, side) {
  const header = Buffer.from([0, 0, 1, 0, 1, 0, side, side, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}

/** The icon on the page's ground. `margin` is a share of the side. */
function tile(side, margin) {
  return draw(
    `<div style="padding:${Math.round(side * margin)}px;background:#f5f0e6">${icon}</div>`,
    side,
    side,
  );
}

const pictures = {
  "preview.png": await draw(preview, 1200, 630),
  "apple-touch-icon.png": await tile(180, 1 / 6),
  "icon-192.png": await tile(192, 1 / 8),
  "icon-512.png": await tile(512, 1 / 8),
  "icon-maskable.png": await tile(512, 0.21), // a launcher may cut all but a circle of four fifths of the side
  "favicon.ico": ico(await draw(icon, 32, 32), 32),
};
await browser.close();
for (const [name, contents] of Object.entries(pictures))
  await writeFile(join(root, "public", name), contents);
