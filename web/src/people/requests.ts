import { request } from "../api/request";
import { changeIdentity, forgetPlayer, serialized } from "../api/session";
import { deleteJournals } from "../room/journal";
import type { Identity, Session, Transfer } from "../wire";

export function offerTransfer(player: Identity): Promise<Transfer> {
  return changeIdentity(player, "POST", "/session/transfer");
}

export async function claim(secret: string): Promise<Identity> {
  return (await serialized(() => request<Session>("POST", "/session/claim", { secret }))).player;
}

/** Deletes the player from the server, and their moves from this browser. */
export async function deletePlayer(player: Identity): Promise<void> {
  await changeIdentity(player, "DELETE", "/session");
  forgetPlayer();
  deleteJournals();
}
