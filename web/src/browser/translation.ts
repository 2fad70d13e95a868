/*
 * A browser's page translator replaces each text node with <font> elements. Preact goes on updating the
 * node that it made, which is no longer in the page, so whatever was translated stands still.
 *
 * Here each replaced node is put back beside its translation, emptied. Preact then finds all of its nodes
 * where it left them. When it changes anything in that element, the translation is out of date: it is
 * removed, the texts are filled in again, and the translator translates them anew.
 */

/** For each translated element, its emptied text nodes and what they said. */
const originals = new WeakMap<Node, Map<Text, string>>();

export function keepUpdatingWhenTranslated(root: Element): void {
  const observer = new MutationObserver((changes) => {
    const translated = new Set(changes.filter(addsTranslation).map(({ target }) => target));
    for (const change of changes) forgetIfRewritten(change);
    // Last to first, so that the sibling that each change names is back in its place.
    for (const change of changes.toReversed()) {
      const element = change.type === "childList" ? change.target : change.target.parentNode;
      if (!element) continue;
      if (translated.has(element)) putBackEmptied(change);
      else dropTranslation(element);
    }
    observer.takeRecords(); // the changes made just above are not news
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

function isTranslation(node: Node): boolean {
  return node.nodeName === "FONT";
}

function addsTranslation({ addedNodes }: MutationRecord): boolean {
  return [...addedNodes].some(isTranslation);
}

/** A node that Preact has given a new text must not get its old one back. */
function forgetIfRewritten({ target }: MutationRecord): void {
  if (target instanceof Text && target.parentNode) originals.get(target.parentNode)?.delete(target);
}

function putBackEmptied({ target: element, removedNodes, nextSibling }: MutationRecord): void {
  const texts = originals.get(element) ?? new Map<Text, string>();
  originals.set(element, texts);
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode) continue;
    if (!texts.has(node)) texts.set(node, node.data);
    node.data = "";
    element.insertBefore(node, nextSibling?.parentNode === element ? nextSibling : null);
  }
}

function dropTranslation(element: Node): void {
  const texts = originals.get(element);
  if (!texts) return;
  originals.delete(element);
  for (const translation of [...element.childNodes].filter(isTranslation)) translation.remove();
  for (const [node, text] of texts) node.data = text;
}
