import { setTimeout } from "node:timers/promises";

const dayMs = 86_400_000;
/** Longer than any test of a daily takes on a busy machine. */
const marginMs = 60_000;

/**
 * For a test that needs one day's dailies from start to end. They turn at 00:00 UTC by the server's clock,
 * which a test cannot move, so in the day's last minute this waits for the next. Otherwise it returns at once.
 */
export async function avoidMidnight(): Promise<void> {
  const leftMs = () => dayMs - (Date.now() % dayMs);
  while (leftMs() < marginMs) await setTimeout(leftMs());
}
