import { capital } from "../text/format";
import type { Reasons } from "../wire";
import { errorSentences } from "./error-sentences";

/** An error as any release of the server sends it. An older one has no reasons, and a newer one has more. */
export interface ServerError {
  code: string;
  message: string;
  reason?: string;
  args?: object;
}

/** A request that failed. Its message is already in the page's language. */
export class ApiError extends Error {
  readonly code: string;
  readonly reason?: string;

  constructor(
    error: ServerError,
    readonly status = 0,
    /** The reply's Retry-After header. */
    readonly retryAfterMs = 0,
  ) {
    super(explainServerError(error));
    this.code = error.code;
    this.reason = error.reason;
  }
}

/** Words a server's error by its reason. Without a reason that this build knows, it uses the server's message. */
export function explainServerError({ reason = "", args = {}, message }: ServerError): string {
  if (!Object.hasOwn(errorSentences, reason)) return asSentence(message);
  const sentence = errorSentences[reason as keyof Reasons] as (args: object) => string;
  return asSentence(sentence(args));
}

/** Anything that was thrown, as a sentence. */
export function explain(error: unknown): string {
  return asSentence(error instanceof Error ? error.message : String(error));
}

/** Whether a reason says that the server is up but cannot reach its store. */
export function isStoreOutage(reason?: string): boolean {
  return reason === ("store_unavailable" satisfies keyof Reasons);
}

function asSentence(text: string): string {
  return capital(/[.!?]$/.test(text) ? text : `${text}.`);
}
