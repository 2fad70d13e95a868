import { plural } from "../../src/text/plural";

/** A number with its noun, such as "1 pista" or "3 pistas". */
export function counted(n: number, one: string, other: string): string {
  return `${n} ${plural(n, { one, other })}`;
}
