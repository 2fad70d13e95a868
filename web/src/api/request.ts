import { parseFromServer } from "../text/server-names";
import { ApiError, explainByCode, isServerError, type ServerError } from "./errors";
import { t } from "./sentences";

/**
 * `until` is how many milliseconds to wait for the reply, or a signal that aborts the request. With a
 * `player`, the server refuses the request if this browser has become someone else.
 */
export async function request<T>(
  method: string,
  path: string,
  body?: unknown,
  until: number | AbortSignal = 10_000,
  player?: string,
): Promise<T> {
  const headers: Record<string, string> = {};
  if (body) headers["Content-Type"] = "application/json";
  if (player) headers["Gridrace-Player"] = player;
  const signal = typeof until === "number" ? AbortSignal.timeout(until) : until;
  const options = { method, headers, body: JSON.stringify(body), signal };
  const reply = await fetch(`/api${path}`, options).catch(() => undefined);
  const json: unknown = await reply
    ?.text()
    .then(parseFromServer)
    .catch(() => undefined);
  if (reply?.ok && json) return json as T;

  const error: ServerError = isServerError(json)
    ? json
    : { code: "unreachable", message: signal.aborted ? t.noAnswer : explainStatus(reply?.status) };
  const retryAfterMs = Number(reply?.headers.get("Retry-After")) * 1000 || 0;
  throw new ApiError(error, reply?.status, retryAfterMs, await sentenceFor(error));
}

/** The reasons' sentences are loaded on demand, because most visits meet no error. */
async function sentenceFor(error: ServerError): Promise<string> {
  const reasons = error.reason ? await import("./reasons").catch(() => undefined) : undefined;
  return reasons?.explainServerError(error) ?? explainByCode(error);
}

/** For a failure that is not the server's own: a proxy's error page, a network's sign-in page, or no reply. */
function explainStatus(status?: number): string {
  if (!status) return t.unreachable;
  if (status === 408 || status === 504) return t.noAnswer;
  if (status === 413) return t.tooLarge;
  if (status === 429) return t.tooOften;
  if (status === 404 || status >= 500) return t.serverDown;
  return t.intercepted;
}
