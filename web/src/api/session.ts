import type { Identity, Session } from "../wire";
import { request } from "./request";

// Requests that set or need the cookie go one at a time. Otherwise two first requests would make two
// players, and a room could be joined under the name that is just being replaced.
let queue: Promise<unknown> = Promise.resolve();

export function serialized<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** The player whom this tab last showed. Tabs share one cookie, so the browser may have become another since. */
let actingFor: string | undefined;

/** Who this browser is now. Makes a guest if it is nobody yet. */
export async function presentPlayer(): Promise<Identity> {
  return (await serialized(() => request<Session>("POST", "/session"))).player;
}

/** Like `presentPlayer`, for a page that is opening: its changes are meant for this player from now on. */
export async function identify(): Promise<Identity> {
  const player = await presentPlayer();
  actingFor = player.id;
  return player;
}

/** For when this tab itself has deleted its player, or signed out. */
export function forgetPlayer(): void {
  actingFor = undefined;
}

/** Makes a change for the player whom this tab shows. It is refused if the browser is now someone else. */
export async function sendAsPlayer<T>(
  method: string,
  path: string,
  body: unknown,
  until: number | AbortSignal,
): Promise<T> {
  const present = await presentPlayer();
  actingFor ??= present.id;
  return request(method, path, body, until, actingFor);
}

export function postAsPlayer<T>(path: string, body: unknown, until: number | AbortSignal): Promise<T> {
  return sendAsPlayer("POST", path, body, until);
}

/** Makes a change to a player's own identity. It is refused if the browser is now someone else. */
export function changeIdentity<T>(
  player: Identity,
  method: string,
  path: string,
  body?: unknown,
): Promise<T> {
  return serialized(() => request(method, path, body, undefined, player.id));
}

export async function rename(player: Identity, name: string): Promise<Identity> {
  return (await changeIdentity<Session>(player, "PATCH", "/session", { name })).player;
}
