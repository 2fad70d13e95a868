import type { ApiError } from "../api/errors";
import { request } from "../api/request";
import type { Reasons } from "../wire";

/**
 * Finds out why sockets fail although requests work. A browser is not told why a socket was refused, so
 * this asks for the socket's address as a plain request, which passes the same checks. If the only
 * complaint is that it is no socket, something on the way stops sockets. Any other refusal is thrown.
 */
export async function diagnose(path: string): Promise<{ kind: "cookies" | "proxy" } | undefined> {
  try {
    await request("GET", path);
    return undefined;
  } catch (error) {
    const { status, reason } = error as ApiError;
    if (status === 401) return { kind: "cookies" };
    if (reason === ("not_a_websocket" satisfies keyof Reasons)) return { kind: "proxy" };
    throw error;
  }
}
