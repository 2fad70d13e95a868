import { posix } from "node:path";
import { expect, test } from "@playwright/test";
import * as ts from "typescript/ast";
import { clientSources, type Rule, violations } from "./support/sources";

/** From the bottom up. A folder imports from lower layers only, so folders of one layer are independent. */
const layers = [
  ["wire", "text"],
  ["browser", "chart"],
  ["ui", "api", "game", "install"],
  ["board"],
  ["kinds", "site"],
  ["players", "room"],
  ["setup", "event-feed", "identity", "moderation"],
  ["lobby", "match", "daily", "heat", "learn", "sprint", "training"],
  ["modes", "puzzlefile"],
  ["race", "replay", "people"],
  ["watch"],
  ["projector"],
  ["event"],
  ["groups"],
  ["home"],
  ["app"],
];

const folderOf = (path: string) => path.split("/")[0] ?? "";
const layerOf = (folder: string) => layers.findIndex((layer) => layer.includes(folder));

function importedPath(node: ts.Node): string | undefined {
  if (!ts.isStringLiteral(node) || !node.text.startsWith(".")) return undefined;
  const { parent } = node;
  const dynamic = ts.isCallExpression(parent) && parent.expression.kind === ts.SyntaxKind.ImportKeyword;
  return dynamic || ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent) ? node.text : undefined;
}

const importsPointDown: Rule = (node, path) => {
  const from = folderOf(path);
  if (ts.isSourceFile(node) && layerOf(from) < 0) return "its folder has no layer";
  const imported = importedPath(node);
  if (!imported) return undefined;
  const target = posix.join(posix.dirname(path), imported);
  const to = folderOf(target);
  if (to === from) return undefined;
  if (layerOf(to) >= layerOf(from)) return `imports ${target}, which is not below it`;
  if (from === "ui" && to !== "text") return `imports ${target}, but ui knows no feature`;
  if (target.endsWith("sentences")) return `imports ${target}, another folder's catalogue`;
  return undefined;
};

test("imports point one way", () => {
  expect(violations(clientSources(), importsPointDown)).toEqual([]);
});

test("an import that points up or sideways is caught, in any form", () => {
  const sources = {
    "board/a.ts": 'import type { Props } from "../race/Race";',
    "match/b.ts": 'const load = () => import("../daily/Daily");',
    "kinds/shikaku/c.ts": 'export { Shell } from "../../site/Shell";',
    "ui/d.ts": 'import type { State } from "../wire";',
    "race/e.ts": 'import { t } from "../room/sentences"; import { Leave } from "../room/Seat";',
    "parts/f.ts": "",
  };
  expect(violations(sources, importsPointDown)).toEqual([
    "board/a.ts: imports race/Race, which is not below it",
    "match/b.ts: imports daily/Daily, which is not below it",
    "kinds/shikaku/c.ts: imports site/Shell, which is not below it",
    "ui/d.ts: imports wire, but ui knows no feature",
    "race/e.ts: imports room/sentences, another folder's catalogue",
    "parts/f.ts: its folder has no layer",
  ]);
});
