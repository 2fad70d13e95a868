import { capital } from "../text/format";
import type { Reasons } from "../wire";
import { t } from "./sentences";

/** An error as any release of the server sends it. An older one has no reasons, and a newer one has more. */
export interface ServerError {
  code: string;
  message: string;
  reason?: string;
  args?: object;
}

/** A proxy may answer in JSON too, but not in this shape. */
export function isServerError(json: unknown): json is ServerError {
  const { code, message } = (json ?? {}) as Partial<ServerError>;
  return typeof code === "string" && typeof message === "string";
}

/** An error whose message is written for the player, in the page's language. No other message is shown. */
export class WordedError extends Error {}

/** A request that failed. */
export class ApiError extends WordedError {
  readonly code: string;
  readonly reason?: string;

  constructor(
    error: ServerError,
    readonly status = 0,
    /** The reply's Retry-After header. */
    readonly retryAfterMs = 0,
    sentence = explainByCode(error),
  ) {
    super(sentence);
    this.code = error.code;
    this.reason = error.reason;
  }
}

/** The codes whose messages the server writes for programmers and operators. */
const codeSentences: Record<string, string> = {
  bad_method: t.pageFault,
  bad_move: t.pageFault,
  bad_request: t.pageFault,
  cross_origin: t.wrongAddress,
  internal: t.serverFault,
  not_found: t.pageFault,
  out_of_order: t.pageFault,
  room_unreadable: t.damagedRoom,
  too_large: t.tooLarge,
  too_slow: t.noAnswer,
  unauthorized: t.noPlayer,
  unavailable: t.serverDown,
};

/** Words a server's error without its reason: by its code, or else by its message. */
export function explainByCode({ code, message }: ServerError): string {
  return codeSentences[code] ?? capital(/[.!?]$/.test(message) ? message : `${message}.`);
}

/** Anything that was thrown, as a sentence for the player. */
export function explain(error: unknown): string {
  return error instanceof WordedError ? error.message : t.pageFault;
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

/** Whether the same request may work later, with nothing changed by the player. */
export function isTemporary(error: unknown): error is ApiError {
  if (!(error instanceof ApiError)) return false;
  return error.code === "unreachable" || error.status === 408 || error.status === 429 || error.status >= 500;
}

/** Whether a reason says that the server is up but cannot reach its store. */
export function isStoreOutage(reason?: string): boolean {
  return reason === ("store_unavailable" satisfies keyof Reasons);
}
