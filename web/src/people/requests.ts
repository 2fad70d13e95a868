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

/** Saves all that the server keeps about the player. A plain link would save a refusal as if it were the data. */
export async function downloadData(player: Identity): Promise<void> {
  const data = await request("GET", "/session/data", undefined, undefined, player.id);
  const link = document.createElement("a");
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(data, null, 2))}`;
  link.download = "gridrace-data.json";
  link.click();
}

/** Deletes the player from the server, and their moves from this browser. */
export async function deletePlayer(player: Identity): Promise<void> {
  await changeIdentity(player, "DELETE", "/session");
  forgetPlayer();
  deleteJournals();
}
