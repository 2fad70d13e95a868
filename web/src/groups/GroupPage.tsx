import { useEffect } from "preact/hooks";
import { hasCode } from "../api/errors";
import { useGroups } from "../api/useGroups";
import { useReply } from "../api/useReply";
import { useRefresh } from "../browser/useRefresh";
import { Shell } from "../site/Shell";
import type { Group } from "../wire";
import { Emblem } from "./Emblem";
import { Gatherings, StartButtons } from "./Gatherings";
import { GroupNotice } from "./GroupNotice";
import { InviteCard } from "./InviteCard";
import { Manage } from "./Manage";
import { Members } from "./Members";
import { fetchGroup, gatheringsRefreshMs } from "./requests";
import { t } from "./sentences";
import { TodayTables } from "./TodayTables";
import { WeekTable } from "./WeekTable";

const tablesRefreshMs = 60_000;

/** The tables are costly to work out. So the page polls the cheap list of groups, and reloads when that changes. */
function useGroup(id: string) {
  const page = useReply(id, () => fetchGroup(id));
  const list = useGroups();
  useRefresh(page.reload, tablesRefreshMs);
  useRefresh(list.reload, gatheringsRefreshMs);
  useEffect(() => {
    const group = page.reply?.group;
    if (!group || !list.reply) return;
    const listed = list.reply.find((other) => other.id === id);
    const shown = [group.name, group.members.length, group.open];
    const latest = [listed?.name, listed?.members, listed?.open];
    if (JSON.stringify(shown) !== JSON.stringify(latest)) page.reload();
  }, [list.reply]);
  return page;
}

export function GroupPage({ id }: { id: string }) {
  const { reply, error, reload, pending } = useGroup(id);
  if (hasCode(error, "no_group")) return <GroupNotice title={t.noGroup} text={t.noGroupText} />;
  if (!reply)
    return (
      <Shell title={t.group}>
        <main class="records" key="pending">
          {pending}
        </main>
      </Shell>
    );
  const { group, you } = reply;
  const props = { group, you, reload };
  // A group of one has nothing to compare yet, so its invite comes first.
  const alone = group.members.length === 1;
  return (
    <Shell title={group.name}>
      <main class="records">
        <Header group={group} />
        {error ? pending : null}
        <Gatherings {...props} />
        {alone && <InviteCard {...props} />}
        <TodayTables group={group} you={you}>
          <WeekTable group={group} you={you} />
        </TodayTables>
        <div class="group-columns">
          <Members {...props} />
          <div>
            {!alone && <InviteCard {...props} />}
            <Manage {...props} />
          </div>
        </div>
      </main>
    </Shell>
  );
}

function Header({ group }: { group: Group }) {
  return (
    <header>
      <div class="group-title">
        <Emblem name={group.name} />
        <div>
          <h1>
            <bdi>{group.name}</bdi>
          </h1>
          <p>{t.members(group.members.length)}</p>
        </div>
      </div>
      <StartButtons group={group} />
    </header>
  );
}
