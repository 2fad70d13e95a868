import { Name } from "../players/Name";
import { everyone, isHost } from "../room/seats";
import type { State } from "../wire";
import { t } from "./sentences";

export function hostStandsIn({ host, owner }: State): boolean {
  return !!owner && owner !== host;
}

/** Tells a host that the role is theirs only until the room's owner is back. */
export function StandInNote({ state }: { state: State }) {
  if (!isHost(state) || !hostStandsIn(state)) return null;
  const owner = everyone(state).find(({ id }) => id === state.owner);
  return <p class="note">{owner ? t.standingInFor(<Name of={owner} />) : t.standingIn}</p>;
}
