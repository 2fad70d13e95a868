import type { Code, GhostRequest, Kind, Kinds, MatchRequest, NewRoom, Room } from "../wire";
import { request } from "./request";
import { postAsPlayer } from "./session";

export function createRoom(settings: NewRoom): Promise<Room> {
  // The server solves an imported puzzle before it answers.
  return postAsPlayer("/rooms", settings, 30_000);
}

/** The code of a new room in which the player races one run of a replay. */
export async function createGhostRoom(replay: string, run: number): Promise<string> {
  return (await postAsPlayer<Code>(`/replays/${replay}/ghost`, { run } satisfies GhostRequest, 30_000)).code;
}

export function findRoom(code: string, watch: boolean): Promise<Room> {
  return request("GET", `/rooms/${encodeURIComponent(code)}${watch ? "?watch=1" : ""}`);
}

/** The code of a room with a rival or a bot. Aborting leaves the queue. */
export async function findMatch(kind: string, signal: AbortSignal): Promise<string> {
  return (await postAsPlayer<Code>("/match", { kind } satisfies MatchRequest, signal)).code;
}

export async function listKinds(): Promise<Kind[]> {
  return (await request<Kinds>("GET", "/kinds")).kinds;
}
