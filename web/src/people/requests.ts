import { request } from "../api/request";
import { serialized } from "../api/session";
import { deleteJournals } from "../room/journal";
import type { Identity, Session, Transfer } from "../wire";

export function offerTransfer(): Promise<Transfer> {
  return serialized(() => request("POST", "/session/transfer"));
}

export async function claim(secret: string): Promise<Identity> {
  return (await serialized(() => request<Session>("POST", "/session/claim", { secret }))).player;
}

/** Deletes the player from the server, and their moves from this browser. */
export async function deletePlayer(): Promise<void> {
  await serialized(() => request("DELETE", "/session"));
  deleteJournals();
}
