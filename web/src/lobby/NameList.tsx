import { Name } from "../players/Name";
import type { Player } from "../wire";
import { t } from "./sentences";

const namesShown = 3;

/** "Ada, Ben, Cy and 2 more" */
export function NameList({ of: players }: { of: Player[] }) {
  const names = players.slice(0, namesShown).map((player) => <Name key={player.id} of={player} />);
  return <>{t.names(names, players.length - names.length)}</>;
}
