import type { ApiError } from "../api/request";
import { findMatch } from "../api/rooms";
import { identify } from "../api/session";
import { backoffMs, storeObstacle } from "../room/connection";

const retries = 5;

/** Finds a quick match, on another node if the first one stops or dies meanwhile. */
export async function search(kind: string, signal: AbortSignal): Promise<string> {
  await identify();
  for (let failures = 0; ; failures++) {
    try {
      return await findMatch(kind, signal);
    } catch (error) {
      const { code, message, status } = error as ApiError;
      const nodeGone = status === 502 || (code === "unavailable" && !storeObstacle(message));
      if (!nodeGone || failures === retries) throw error;
      await new Promise((waited) => setTimeout(waited, backoffMs(failures, Math.random())));
    }
  }
}
