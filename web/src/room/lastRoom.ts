// The room that this tab went from without giving up its seat. It is kept for the tab alone, and across reloads.

const key = "gridrace:last-room";

export interface LastRoom {
  code: string;
  /** Whose seat it is. */
  player: string;
  /** The latest race whose puzzle the player saw there. */
  seenRace: number;
  /** When the tab began to listen from another page. This and the other times are on the wall clock. */
  awaySince?: number;
  /** The latest call, and the race during or after which it was made. */
  call?: { player: string; race: number; at: number };
  /** The `id` of each summons that the player has dismissed. */
  dismissed?: string[];
}

export function lastRoom(): LastRoom | undefined {
  try {
    const room = JSON.parse(sessionStorage.getItem(key) ?? "null");
    return typeof room?.code === "string" ? room : undefined;
  } catch {
    return undefined;
  }
}

export function rememberRoom(room: LastRoom): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(room));
  } catch {} // without storage, the player is not called back
}

export function forgetRoom(code: string): void {
  if (lastRoom()?.code === code) sessionStorage.removeItem(key);
}
