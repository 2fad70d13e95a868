// A page makes several requests, and an outage fails them together. One press must repeat them all.

const listeners = new Set<() => void>();

/** Calls `retry` whenever the player asks to try again. Returns a function that stops it. */
export function onRetry(retry: () => void): () => void {
  listeners.add(retry);
  return () => void listeners.delete(retry);
}

/** Repeats every request of this page that has failed to load something. */
export function retryFailed(): void {
  for (const retry of listeners) retry();
}
