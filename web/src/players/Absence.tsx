import type { Player } from "../wire";
import { t } from "./sentences";

/** Marks a player who is not here. Someone who is "gone" was away for so long that their seat was freed. */
export function Absence({ of: player, besideOutcome }: { of: Player; besideOutcome?: boolean }) {
  const absence = absenceOf(player);
  const outcomeSaysIt = player.status === "gave_up" && (absence === "left" || absence === "removed");
  if (!absence || (besideOutcome && outcomeSaysIt)) return null;
  return <small class="absence">{t.absence[absence]}</small>;
}

function absenceOf({ removed, timedOut, left, away }: Player): keyof typeof t.absence | undefined {
  if (removed) return "removed";
  if (timedOut) return "gone";
  if (left) return "left";
  return away ? "away" : undefined;
}
