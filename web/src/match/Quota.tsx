import type { State } from "../wire";
import { t } from "./sentences";

/** Says that this race or a rematch is unrated, because one pair has only so many rated races a day. */
export function Quota({ state: { quota }, rematchOffered }: { state: State; rematchOffered?: boolean }) {
  if (quota === "spent") return <p class="note quota">{t.quotaSpent}</p>;
  return quota === "last" && rematchOffered ? <p class="note quota">{t.quotaLast}</p> : null;
}
