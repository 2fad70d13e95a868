// Numbers, lists and dates as the page's language writes them. Any catalogue may import these.
import { locale } from "./language";

/** "1,234.5" in English and "1.234,5" in German, with exactly `decimals` decimals. */
export function number(n: number, decimals = 0): string {
  return n.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** "a, b and c", or as a disjunction "a, b or c". */
export function list(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(locale, { type }).format(items);
}

export function date(at: number | Date, style: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  return new Date(at).toLocaleString(locale, style);
}

export function dateAndTime(at: number): string {
  return date(at, { dateStyle: "medium", timeStyle: "short" });
}
