import { number } from "./intl";
import { locale } from "./language";
import { t } from "./sentences";

const decimalMark = number(0, 1).charAt(1);
const percentages = new Intl.NumberFormat(locale, { style: "percent" });

/** 83400 is "1:23", or "1:23.40" to hundredths. */
export function clock(ms: number, hundredths = false): string {
  const two = (n: number) => String(Math.floor(n)).padStart(2, "0");
  const whole = `${Math.floor(ms / 60_000)}:${two((ms / 1000) % 60)}`;
  return hundredths ? `${whole}${decimalMark}${two((ms / 10) % 100)}` : whole;
}

export function duration(seconds: number): string {
  return seconds % 60 === 0 ? t.minutes(seconds / 60) : t.seconds(seconds);
}

/** "4.2 s", with `digits` decimals. */
export function decimalSeconds(ms: number, digits: number): string {
  return t.seconds(number(ms / 1000, digits));
}

/** The size of a difference between two times: "1.50 s", or "1:05" from a minute up. It never reads as zero. */
export function timeGap(differenceMs: number): string {
  const ms = Math.max(Math.abs(differenceMs), 10);
  return ms < 60_000 ? decimalSeconds(ms, 2) : clock(ms);
}

export function ordinal(n: number): string {
  return t.ordinal(n);
}

/** Lists labels that each stand alone, such as "Shikaku · 7×7 · Easy". Those that are absent are left out. */
export function joinLabels(...labels: (string | false | undefined)[]): string {
  return labels.filter(Boolean).join(" · ");
}

/** Rounds down, so that only a solved board shows 100%. */
export function percent(share: number): string {
  return percentages.format(Math.floor(share * 100 + 1e-9) / 100);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
