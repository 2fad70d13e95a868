import { toHalfWidth } from "../text/half-width";

/** Reads an event's code, link or path as people type and paste them. A room's code is shorter. */
export function parseEventCode(text: string): string | undefined {
  const plain = toHalfWidth(text).replaceAll("%20", " ");
  const link = /\/e\/((?:[\s-]*[a-z\d]){8})(?![a-z\d])/i.exec(plain);
  const code = (link?.[1] ?? plain).replace(/[\s-]/g, "").toUpperCase();
  return /^[A-Z\d]{8}$/.test(code) ? code : undefined;
}

/** "ACDEFHJK" is "ACDE FHJK". */
export function formatEventCode(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}

/** The page that asks for a code. It is short, since people copy it from a projector. */
export const joinPath = "/e";

export function eventPath(code: string): string {
  return `/e/${code}`;
}

/** With a commentator's key, the projector shows live boards. */
export function projectorPath(code: string, commentary?: string): string {
  return `${eventPath(code)}/screen${commentary ? `#commentary=${commentary}` : ""}`;
}
