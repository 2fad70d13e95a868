import { useReply } from "../api/useReply";
import type { Identity } from "../wire";
import { Credentials } from "./Credentials";
import { Devices } from "./Devices";
import { fetchAccess } from "./requests";

/** For a player's own profile: how they can sign in again, and where they are signed in. */
export function AccessCards({ player }: { player: Identity }) {
  const { reply: access, reload, pending } = useReply(player.id, () => fetchAccess(player));
  if (!access) return pending;
  return (
    <div class="access">
      <Credentials player={player} access={access} onChanged={reload} />
      <Devices player={player} access={access} onChanged={reload} />
    </div>
  );
}
