/** 83400 is "1:23", or "1:23.40" to hundredths. */
export function clock(ms: number, hundredths = false): string {
  const two = (n: number) => String(Math.floor(n)).padStart(2, "0");
  const whole = `${Math.floor(ms / 60_000)}:${two((ms / 1000) % 60)}`;
  return hundredths ? `${whole}.${two((ms / 10) % 100)}` : whole;
}

export function duration(seconds: number): string {
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const suffixes: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export function ordinal(n: number): string {
  return `${n}${suffixes[ordinals.select(n)] ?? "th"}`;
}

/** Rounds down, so that only a solved board shows 100%. */
export function percent(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)}%`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
