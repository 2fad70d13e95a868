import type { ComponentChildren } from "preact";
import { useGroups } from "../api/useGroups";
import { linkTo } from "../browser/router";
import type { GroupSummary } from "../wire";
import { t } from "./sentences";

/** Shows a player's groups. It is loaded on demand, and only for a player who has some. */
export type GroupsCard = (props: { groups: GroupSummary[]; reload(): void }) => ComponentChildren;

export function YourGroups({ card }: { card: GroupsCard }) {
  const { reply: groups, reload } = useGroups();
  if (groups?.length) return <>{card({ groups, reload })}</>;
  return (
    <p class="note">
      {t.makeGroup((words) => (
        <a {...linkTo("/groups")}>{words}</a>
      ))}
    </p>
  );
}
