import { type KeyPress, keyName } from "./keyName";

export type Action =
  | "undo"
  | "redo"
  | "reset"
  | "trial"
  | "discard"
  | "check"
  | "hint"
  | "back"
  | "forward"
  | "mode"
  | "zen"
  | "in"
  | "out"
  | "fit";

/** What each action does now. One that is absent can do nothing. */
export type Actions = Partial<Record<Action, () => void>>;

type Press = KeyPress & Pick<KeyboardEvent, "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

const plain: Record<string, Action> = {
  u: "undo",
  y: "redo",
  r: "reset",
  t: "trial",
  q: "discard",
  c: "check",
  h: "hint",
  p: "back",
  n: "forward",
  m: "mode",
  z: "zen",
  "+": "in",
  "=": "in",
  "-": "out",
  f: "fit",
};

/** The action that a key stands for in every kind. The browser's own shortcuts are left to it. */
export function shortcut(press: Press): Action | undefined {
  const { ctrlKey, metaKey, shiftKey, altKey } = press;
  const name = keyName(press);
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return plain[name];
  if (name === "z") return shiftKey ? "redo" : "undo";
  return name === "y" && ctrlKey ? "redo" : undefined;
}
