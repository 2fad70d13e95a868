import type { Code, Kind, Kinds, MatchRequest, NewRoom, Room } from "../wire";
import { request } from "./request";
import { identify } from "./session";

export async function createRoom(settings: NewRoom): Promise<Room> {
  await identify();
  // The server solves an imported puzzle before it answers.
  return request("POST", "/rooms", settings, 30_000);
}

export function findRoom(code: string, watch: boolean): Promise<Room> {
  return request("GET", `/rooms/${encodeURIComponent(code)}${watch ? "?watch=1" : ""}`);
}

/** The code of a room with a rival or a bot. Aborting leaves the queue. */
export async function findMatch(kind: string, signal: AbortSignal): Promise<string> {
  return (await request<Code>("POST", "/match", { kind } satisfies MatchRequest, signal)).code;
}

export async function listKinds(): Promise<Kind[]> {
  return (await request<Kinds>("GET", "/kinds")).kinds;
}

export function socketAddress(code: string, watch: boolean): string {
  const origin = location.origin.replace(/^http/, "ws");
  return `${origin}/api/rooms/${encodeURIComponent(code)}/ws${watch ? "?watch=1" : ""}`;
}
