import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Drawing } from "../board/Sheet";
import { isWeekly } from "../daily/period";
import { kindNamed } from "../kinds";
import { fullTitle, grade } from "../kinds/titles";
import { Icon } from "../ui/Icon";
import type { Group, GroupTable } from "../wire";
import { DailyTable } from "./DailyTable";
import { t } from "./sentences";

interface Props {
  group: Group;
  you: string;
  /** Stands beside the chosen daily's table. */
  children: ComponentChildren;
}

/** A tile for each daily, and the table of the one that is chosen. */
export function TodayTables({ group, you, children }: Props) {
  const [chosen, setChosen] = useState(() => new URLSearchParams(location.search).get("daily"));
  const shown = group.today.find(({ daily }) => daily.id === chosen) ?? group.today[0];
  const choose = (id: string) => {
    setChosen(id);
    history.replaceState(null, "", `?daily=${id}`); // so that coming back from a ghost finds the same table
  };
  return (
    <>
      <fieldset class="group-dailies" aria-label={t.todaysTables}>
        {group.today.map((table) => (
          <Tile key={table.daily.id} table={table} chosen={table === shown} onChoose={choose} />
        ))}
      </fieldset>
      <div class="group-columns">
        {shown && <DailyTable key={shown.daily.id} table={shown} group={group} you={you} />}
        {children}
      </div>
    </>
  );
}

function Tile(props: { table: GroupTable; chosen: boolean; onChoose(id: string): void }) {
  const { daily, entries, noTime, notYet, played } = props.table;
  const kind = kindNamed(props.table.kind);
  const done = entries.length + noTime.length;
  return (
    <button type="button" aria-pressed={props.chosen} onClick={() => props.onChoose(daily.id)}>
      <span aria-hidden="true">{kind && <Drawing kind={kind} {...kind.sample} />}</span>
      <span>
        {isWeekly(daily.id) ? t.weekly : fullTitle(props.table.kind)} <small>{grade(props.table)}</small>{" "}
        <small>
          {t.havePlayed(done, done + notYet.length)}
          {played && <Icon name="check" />}
        </small>
      </span>
    </button>
  );
}
