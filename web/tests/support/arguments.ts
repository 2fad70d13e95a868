// Finds which arguments a catalogue's sentences use. TypeScript cannot: it accepts a function that ignores some.
import * as ts from "typescript/ast";
import { ancestors } from "./sources";

type Sentence = ts.ArrowFunction | ts.FunctionDeclaration | ts.MethodDeclaration;

/** An argument by its position, such as "1", or a field of one, such as "1.max". */
type Use = string;

function descendants(node: ts.Node): ts.Node[] {
  const found: ts.Node[] = [];
  const visit = (child: ts.Node): undefined => {
    found.push(child);
    child.forEachChild(visit);
  };
  node.forEachChild(visit);
  return found;
}

/** The function that a node is, or that it names at the top of its file. */
function functionAt(node: ts.Node): Sentence | undefined {
  if (ts.isArrowFunction(node) || ts.isMethodDeclaration(node)) return node;
  if (!ts.isIdentifier(node)) return undefined;
  for (const statement of node.getSourceFile().statements) {
    if (ts.isFunctionDeclaration(statement) && statement.name?.text === node.text) return statement;
    if (!ts.isVariableStatement(statement)) continue;
    const named = statement.declarationList.declarations.find(({ name }) => name.getText() === node.text);
    if (named?.initializer) return functionAt(named.initializer);
  }
  return undefined;
}

/** Such as "t.voiding.label". */
function keyOf(property: ts.Node): string {
  const parts = [property, ...ancestors(property)].flatMap((node) => {
    if (node.parent && ts.isArrayLiteralExpression(node.parent))
      return String(node.parent.elements.indexOf(node as ts.Expression));
    const isNamed = ts.isObjectLiteralExpression(node.parent ?? node) || ts.isVariableDeclaration(node);
    return isNamed ? ((node as ts.PropertyAssignment).name?.getText().replaceAll('"', "") ?? []) : [];
  });
  return parts.reverse().join(".");
}

/** A file's sentences that are functions, by their keys. */
export function sentencesIn(file: ts.Node): Map<string, Sentence> {
  const found = new Map<string, Sentence>();
  for (const property of descendants(file)) {
    if (!ts.isObjectLiteralExpression(property.parent)) continue;
    if (ancestors(property).some(ts.isBlock) || ancestors(property).some(ts.isArrowFunction)) continue;
    let value = property;
    if (ts.isPropertyAssignment(property)) value = property.initializer;
    if (ts.isShorthandPropertyAssignment(property)) value = property.name;
    const sentence = functionAt(value);
    if (sentence) found.set(keyOf(property), sentence);
  }
  return found;
}

/** Whether a value only picks between singular and plural, which not every language does. */
function picksPlural(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent)) return picksPlural(parent);
  if (ts.isBinaryExpression(parent))
    return /^(===|!==|>) 1$/.test(`${parent.operatorToken.getText()} ${parent.right.getText()}`);
  return (
    ts.isCallExpression(parent) && parent.expression.getText() === "plural" && parent.arguments[0] === node
  );
}

function mentions(sentence: Sentence, name: string, withPlurals: boolean): ts.Node[] {
  const body = sentence.body ? [sentence.body, ...descendants(sentence.body)] : [];
  return body.filter((node) => {
    if (!ts.isIdentifier(node) || node.text !== name) return false;
    const { parent } = node;
    const isKey =
      (ts.isPropertyAccessExpression(parent) || ts.isPropertyAssignment(parent)) && parent.name === node;
    return !isKey && (withPlurals || !picksPlural(node));
  });
}

/** The fields of an argument that a function uses, itself or through its file's helpers. "" is the whole. */
function fieldsUsed(sentence: Sentence, position: number, withPlurals: boolean): string[] {
  const pattern = sentence.parameters[position]?.name;
  if (!pattern) return [];
  const fieldsOfMention = (mention: ts.Node): string[] => {
    const { parent } = mention;
    if (ts.isPropertyAccessExpression(parent)) {
      const isBuiltIn = parent.name.text in Array.prototype || parent.name.text in String.prototype;
      return [isBuiltIn ? "" : parent.name.text];
    }
    if (!ts.isCallExpression(parent) || parent.expression === mention) return [""];
    const helper = functionAt(parent.expression);
    if (!helper || helper === sentence) return [""];
    return fieldsUsed(helper, parent.arguments.indexOf(mention as ts.Expression), withPlurals);
  };
  if (ts.isIdentifier(pattern)) return mentions(sentence, pattern.text, withPlurals).flatMap(fieldsOfMention);
  if (!ts.isObjectBindingPattern(pattern)) return [""];
  return pattern.elements
    .filter(
      ({ name }) => !name || !ts.isIdentifier(name) || mentions(sentence, name.text, withPlurals).length > 0,
    )
    .map(({ propertyName, name }) => (propertyName ?? name)?.getText() ?? "");
}

/** What the English sentence uses and its translation does not. */
export function argumentsIgnored(english: Sentence, translation: Sentence): Use[] {
  return english.parameters.flatMap((_, position) => {
    const used = fieldsUsed(translation, position, true);
    const isUsed = (field: string) => (field ? used.includes(field) || used.includes("") : used.length > 0);
    const ignored = fieldsUsed(english, position, false).filter((field) => !isUsed(field));
    return [...new Set(ignored)].map((field) => (field ? `${position + 1}.${field}` : `${position + 1}`));
  });
}
