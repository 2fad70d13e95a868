/** A Japanese input method types letters and digits at full width, and a dash as the long vowel mark. */
export function toHalfWidth(typed: string): string {
  return typed.normalize("NFKC").replace(/[ー−]/g, "-");
}
