import { expect, test } from "@playwright/test";
import * as ts from "typescript/ast";
import { parseEventCode } from "../src/event-feed/address";
import { parseAddress } from "../src/room/address";
import { rich } from "../src/text/catalogue";
import { pluralsOf } from "../src/text/plural";
import { ancestors, clientSources, type Rule, violations } from "./support/sources";

/** Attributes and props whose value is shown or spoken. */
const textAttribute = /^(aria-(label|description|valuetext)|alt|label|placeholder|title|caption|yes|no)$/;
/** Attributes whose value is code, though it may look like words. */
const codeAttribute = /^(class|rel|aria-keyshortcuts|d)$/;
/** Two words in a row, or a word with a capital letter. */
const looksLikeEnglish = /[a-z]{2}[,.:]? [a-z]{2}|(^|\s)[A-Z][a-z]+([\s.,!?…]|$)/;
/** Values of `KeyboardEvent.key`. */
const keyNames = ["Enter", "Escape", "Space", "Process"];
const takesSelector = /\.(querySelector|closest|matches)$/;

/** The name of a variable that holds a CSS selector or a media query. */
const holdsSelector = /(Selector|Query)$/;

function isCode(node: ts.Node): boolean {
  return ancestors(node).some(
    (outer) =>
      (ts.isJsxAttribute(outer) && codeAttribute.test(outer.name.getText())) ||
      (ts.isVariableDeclaration(outer) && holdsSelector.test(outer.name.getText())) ||
      (ts.isCallExpression(outer) && takesSelector.test(outer.expression.getText())),
  );
}

/** Whether a literal is the value, or one possible value, of an element's child or of a text attribute. */
function isShown(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isJsxAttribute(parent)) return textAttribute.test(parent.name.getText());
  if (ts.isJsxElement(parent) || ts.isJsxFragment(parent)) return true;
  const passesOn =
    ts.isJsxExpression(parent) ||
    ts.isParenthesizedExpression(parent) ||
    ts.isTemplateExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    (ts.isBinaryExpression(parent) && ["&&", "||", "??", "+"].includes(parent.operatorToken.getText()));
  return passesOn && isShown(parent);
}

function literalText(node: ts.Node): string | undefined {
  const literal =
    ts.isJsxText(node) ||
    ts.isStringLiteral(node) ||
    ts.isNoSubstitutionTemplateLiteral(node) ||
    ts.isTemplateHead(node) ||
    ts.isTemplateMiddle(node) ||
    ts.isTemplateTail(node);
  return literal ? node.text : undefined;
}

const noLiteralEnglish: Rule = (node, path) => {
  const text = literalText(node);
  if (!text || !/\p{L}/u.test(text) || path.endsWith("sentences.ts")) return undefined;
  const suspect = looksLikeEnglish.test(text) && !keyNames.includes(text) && !isCode(node);
  return suspect || isShown(node) ? text.trim() : undefined;
};

test("every sentence is in a catalogue", () => {
  expect(violations(clientSources(), noLiteralEnglish)).toEqual([]);
});

test("literal English is caught wherever it stands, and code is not taken for it", () => {
  const source = `
    const status = done ? "Solved" : \`\${n} moves left\`;
    const outage = message.includes("the store");
    const view = (
      <p class={mine ? "lane mine" : "lane"} role="status" aria-label="news" title={on && "off"}>
        away {phase === "lobby" ? "soon" : t.fine} {\`\${n} s\`} · {n}×
      </p>
    );
    if (event.key === "Enter") target.closest("dialog button");
  `;
  expect(violations({ "a.tsx": source }, noLiteralEnglish)).toEqual(
    ["Solved", "moves left", "the store", "news", "off", "away", "soon", "s"].map((text) => `a.tsx: ${text}`),
  );
});

test("a plural takes the language's own forms, and its general form where one is missing", () => {
  const forms = { one: "one", few: "few", other: "other" };
  expect([0, 1, 2].map((n) => pluralsOf("en")(n, forms))).toEqual(["other", "one", "other"]);
  expect([1, 2, 5, 22].map((n) => pluralsOf("pl")(n, forms))).toEqual(["one", "few", "other", "few"]);
});

test("a sentence keeps its elements in the order of its words", () => {
  const name = { type: "bdi" };
  expect(rich`${name} takes the best of ${3}`).toEqual([
    null,
    name,
    " takes the best of ",
    3,
    null,
    undefined,
  ]);
});

test("a code can be typed at full width, as a Japanese input method does", () => {
  expect(parseAddress("ａｗｍーＫＹ３")?.code).toBe("AWMKY3");
  expect(parseEventCode("７ＤＴＴ\u3000Ｋ９ＣＴ")).toBe("7DTTK9CT");
});
