import { useGroups } from "../api/useGroups";
import { linkTo } from "../browser/router";
import { leaderboardPath } from "./leaderboard";
import { t } from "./sentences";

/** Switches a leaderboard between everyone and the viewer's groups. For a viewer with none, nothing. */
export function GroupTabs({ id, number, shown }: { id: string; number?: number; shown?: string }) {
  const { reply: groups = [] } = useGroups();
  if (groups.length === 0 && !shown) return null;
  const tab = (name: string, group?: string) => (
    <a
      key={group}
      aria-current={group === shown ? "page" : undefined}
      {...linkTo(leaderboardPath(id, number, group))}
    >
      <bdi>{name}</bdi>
    </a>
  );
  return (
    <nav class="tabs" aria-label={t.whoseTimes}>
      {tab(t.everyone)}
      {groups.map((group) => tab(group.name, group.id))}
    </nav>
  );
}
