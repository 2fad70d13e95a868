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

/** Who this browser is. Makes a guest if it is nobody yet. */
export async function identify(): Promise<Identity> {
  return (await serialized(() => request<Session>("POST", "/session"))).player;
}

export async function rename(name: string): Promise<Identity> {
  return (await serialized(() => request<Session>("PATCH", "/session", { name }))).player;
}
