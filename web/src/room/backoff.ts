/** Doubles from 250 ms to 8 s, with jitter so that a restarted server is not met by everyone at once. */
export function backoffMs(failures: number, random: number): number {
  return Math.min(8000, 250 * 2 ** failures) * (0.5 + random / 2);
}
