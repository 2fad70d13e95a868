import type { Error as Failure } from "../wire";
import { t } from "./sentences";

export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 0,
    /** The reply's Retry-After header. */
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

/** `until` is how many milliseconds to wait for the reply, or a signal that aborts the request. */
export async function request<T>(
  method: string,
  path: string,
  body?: unknown,
  until: number | AbortSignal = 10_000,
): Promise<T> {
  const reply = await fetch(`/api${path}`, {
    method,
    headers: body ? { "Content-Type": "application/json" } : {},
    body: JSON.stringify(body),
    signal: typeof until === "number" ? AbortSignal.timeout(until) : until,
  }).catch(() => undefined);
  const json: unknown = await reply?.json().catch(() => undefined);
  if (reply?.ok && json) return json as T;
  const { code = "unreachable", message = t.unreachable } = (json ?? {}) as Partial<Failure>;
  throw new ApiError(code, message, reply?.status, Number(reply?.headers.get("Retry-After")) * 1000 || 0);
}
