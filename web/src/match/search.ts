import type { ApiError } from "../api/errors";
import { isStoreOutage } from "../api/errors";
import { findMatch } from "../api/rooms";
import { backoffMs } from "../room/backoff";

const retries = 5;

/** Finds a quick match, on another node if the first one stops or dies meanwhile. */
export async function search(kind: string, signal: AbortSignal): Promise<string> {
  for (let failures = 0; ; failures++) {
    try {
      return await findMatch(kind, signal);
    } catch (error) {
      const { code, reason, status } = error as ApiError;
      const nodeGone = status === 502 || (code === "unavailable" && !isStoreOutage(reason));
      if (!nodeGone || failures === retries) throw error;
      await new Promise((waited) => setTimeout(waited, backoffMs(failures, Math.random())));
    }
  }
}
