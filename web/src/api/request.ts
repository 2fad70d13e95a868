import { ApiError, type ServerError } from "./errors";
import { t } from "./sentences";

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
  // A proxy's own error page is not JSON, and a failed connection has no reply at all.
  const error: ServerError = {
    code: "unreachable",
    message: t.unreachable,
    ...(json as Partial<ServerError>),
  };
  throw new ApiError(error, reply?.status, Number(reply?.headers.get("Retry-After")) * 1000 || 0);
}
