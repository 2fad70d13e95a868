import type { JSX } from "preact";
import { LeaderboardTable } from "../players/LeaderboardTable";
import { namesakeTagger } from "../text/namesakes";
import type { Group, Identity } from "../wire";

interface Props<T> {
  group: Group;
  you: string;
  label: string;
  measure: string;
  entries: T[];
  score(entry: T): JSX.Element | string;
  /** Stands in for a table with no entries. */
  empty: string;
}

/** A ranking of some members. A namesake keeps their tag even if the other is not in it. */
export function MemberTable<T extends { player: Identity; rank: number }>(props: Props<T>) {
  const { group, you, label, measure, score, empty } = props;
  if (props.entries.length === 0) return <p class="pending note">{empty}</p>;
  const tagged = namesakeTagger(group.members);
  const entries = props.entries.map((entry) => ({ ...entry, player: tagged(entry.player) }));
  const leaderboard = {
    entries,
    you: entries.find(({ player }) => player.id === you),
    total: entries.length,
  };
  return <LeaderboardTable label={label} measure={measure} leaderboard={leaderboard} score={score} />;
}
