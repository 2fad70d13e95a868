/** Wakes a socket whenever the tab or the network comes back. Returns a function that stops it. */
export function wakeWithTab(socket: { wake(awayMs: number): void }): () => void {
  // The wall clock, because performance.now stands still while a phone sleeps.
  let hiddenAt: number | undefined;
  const wake = () => {
    if (document.hidden) {
      hiddenAt ??= Date.now();
      return;
    }
    socket.wake(Date.now() - (hiddenAt ?? Date.now()));
    hiddenAt = undefined;
  };
  const events = ["online", "offline", "visibilitychange"];
  for (const event of events) addEventListener(event, wake);
  return () => {
    for (const event of events) removeEventListener(event, wake);
  };
}
