// localStorage can be switched off or full. The client then works on, and only forgets across reloads.

const prefix = "gridrace:";

export function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {}
}
