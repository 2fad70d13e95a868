import { toHalfWidth } from "../text/half-width";

/** A room, and whether one comes to watch it or to take a seat. */
export interface Address {
  code: string;
  watch: boolean;
  /** With `watch`: only to hear whether the room calls, which makes nobody a spectator. */
  listen?: boolean;
}

/** The page that takes a seat in a room. */
export function seatPath(code: string): string {
  return `/r/${code}`;
}

export function watchPath(code: string): string {
  return `/watch/${code}`;
}

/** The key is in the fragment, which a browser sends to no server and so puts in no log. */
export function commentaryPath(code: string, key: string): string {
  return `${watchPath(code)}#${new URLSearchParams({ commentary: key })}`;
}

/** The key in this page's address, if it is a commentator's. */
export function commentaryKey(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("commentary");
}

/** Reads a room's code, link or path as people type and paste them. */
export function parseAddress(text: string): Address | undefined {
  const plain = toHalfWidth(text).replaceAll("%20", " ");
  const link = /\/(r|watch)\/((?:[\s-]*[a-z\d]){6})(?![a-z\d])/i.exec(plain);
  const code = (link?.[2] ?? plain).replace(/[\s-]/g, "").toUpperCase();
  return /^[A-Z\d]{6}$/.test(code) ? { code, watch: link?.[1]?.toLowerCase() === "watch" } : undefined;
}
