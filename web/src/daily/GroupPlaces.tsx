import { useGroups } from "../api/useGroups";
import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { ordinal } from "../text/format";
import type { DailyRef, GroupSummary } from "../wire";
import { fetchLeaderboard, groupTablePath, leaderboardPath } from "./leaderboard";
import { t } from "./sentences";

/** A group's table costs the server a read of every member, so only the first few show a place. */
const placesShown = 3;

/** The ways from a daily's result to the viewer's groups. Once its day is `over`, their pages show another. */
export function GroupPlaces({ daily, over }: { daily: DailyRef; over: boolean }) {
  const { reply: groups } = useGroups();
  if (!groups?.length) return null;
  return (
    <nav class="row even" aria-label={t.yourGroups}>
      {groups.map((group, i) => (
        <a
          key={group.id}
          class="button group-place"
          {...linkTo(
            over ? leaderboardPath(daily.id, daily.number, group.id) : groupTablePath(group.id, daily.id),
          )}
        >
          <bdi>{group.name}</bdi>
          {i < placesShown && <Place group={group} daily={daily} />}
        </a>
      ))}
    </nav>
  );
}

function Place({ group, daily }: { group: GroupSummary; daily: DailyRef }) {
  const { reply: leaderboard } = useReply(group.id, () => fetchLeaderboard(daily.id, daily.number, group.id));
  if (!leaderboard?.you) return null;
  return <small>{t.placeOf(ordinal(leaderboard.you.rank), leaderboard.total)}</small>;
}
