import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Node } from "typescript/ast";
import { API } from "typescript/sync";

/** The text of each file, by its path from `src`. */
export type Sources = Record<string, string>;

/** Says what is wrong with one node of a file's syntax tree, if anything. */
export type Rule = (node: Node, path: string) => string | undefined;

/** The client's TypeScript files, without the generated one. */
export function clientSources(): Sources {
  return sourcesIn("src");
}

/** The same for any folder of web/, by paths from that folder. */
export function sourcesIn(folder: string): Sources {
  const root = fileURLToPath(new URL(`../../${folder}`, import.meta.url));
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.tsx?$/.test(path) && path !== "wire.ts");
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), "utf8")]));
}

/** Applies a rule to every node of every file, and lists its complaints as "path: complaint". */
export function violations(sources: Sources, rule: Rule): string[] {
  const found: string[] = [];
  withParser((parse) => {
    for (const [path, text] of Object.entries(sources)) {
      const visit = (node: Node): undefined => {
        const complaint = rule(node, path);
        if (complaint) found.push(`${path}: ${complaint}`);
        node.forEachChild(visit);
      };
      visit(parse(path, text));
    }
  });
  return found;
}

/** Lends a parser, whose process ends afterwards. */
export function withParser<T>(use: (parse: (path: string, text: string) => Node) => T): T {
  const compiler = new API();
  try {
    return use((path, text) => compiler.createSourceFile(`/${path}`, text).sourceFile);
  } finally {
    compiler.close();
  }
}

/** A node's parent, then its parent's parent, and so on. */
export function ancestors(node: Node): Node[] {
  return node.parent ? [node.parent, ...ancestors(node.parent)] : [];
}
