import { linkTo } from "../browser/router";
import { useRefresh } from "../browser/useRefresh";
import { Icon } from "../ui/Icon";
import type { GroupSummary } from "../wire";
import { groupPath, groupsPath } from "./address";
import { Emblem } from "./Emblem";
import { GatheringRow } from "./GatheringRow";
import { gatheringsRefreshMs } from "./requests";
import { t } from "./sentences";

interface Props {
  groups: GroupSummary[];
  reload(): void;
}

/** The viewer's groups, those with an open room or event first. */
export function GroupList({ groups, reload }: Props) {
  useRefresh(reload, gatheringsRefreshMs);
  const sorted = groups.toSorted((a, b) => Math.sign(b.open.length) - Math.sign(a.open.length));
  return (
    <section class="card group-list" aria-label={t.yourGroups}>
      <h2>
        {location.pathname === groupsPath ? t.yourGroups : <a {...linkTo(groupsPath)}>{t.yourGroups}</a>}
      </h2>
      <ul>
        {sorted.map(({ id, name, members, open }) => (
          <li key={id}>
            <a class="group-link" {...linkTo(groupPath(id))}>
              <Emblem name={name} />
              <span>
                <bdi>{name}</bdi> <small>{t.members(members)}</small>
              </span>
              <Icon name="forward" />
            </a>
            {open.map((gathering) => (
              <GatheringRow key={gathering.code} gathering={gathering} />
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
