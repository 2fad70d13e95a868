import { inTurn, request } from "../api";
import type { Identity, Profile, Session, Transfer } from "../wire";
import { deleteJournals } from "../room/journal";

export function fetchProfile(id: string): Promise<Profile> {
  return request("GET", `/players/${encodeURIComponent(id)}`);
}

export function offerTransfer(): Promise<Transfer> {
  return inTurn(() => request("POST", "/session/transfer"));
}

export async function claim(secret: string): Promise<Identity> {
  return (await inTurn(() => request<Session>("POST", "/session/claim", { secret }))).player;
}

/** Deletes the player from the server, and their moves from this browser. */
export async function deletePlayer(): Promise<void> {
  await inTurn(() => request("DELETE", "/session"));
  deleteJournals();
}
