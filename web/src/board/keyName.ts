export type KeyPress = Pick<KeyboardEvent, "key" | "code">;

/** What a US keyboard has on the keys, other than letters and digits, that the board uses. */
const punctuation: Record<string, string> = { Period: ".", Minus: "-", Equal: "=" };
const latin = /^[\p{ASCII}\p{Script=Latin}]+$/u;

/**
 * A key's name in lower case, on any keyboard layout. A Latin layout's keys go by what they type, so Z is
 * where a German or Dvorak keyboard has it. In any other script they go by their place on a US keyboard.
 */
export function keyName({ key, code }: KeyPress): string {
  // French and Czech keyboards need Shift for digits, and have the zoom keys among them.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !"+-=".includes(key)) return digit;
  // An input method, such as a Japanese one, reports "Process" for every key.
  if (latin.test(key) && key !== "Process") return key.toLowerCase();
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return (letter ?? punctuation[code] ?? key).toLowerCase();
}
