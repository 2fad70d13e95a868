import { createGhostRoom } from "../api/rooms";
import { useAttempt } from "../api/useAttempt";
import { linkTo, navigate } from "../browser/router";
import { PlayButton } from "../daily/AttemptButton";
import { dayName } from "../daily/days";
import { leaderboardPath } from "../daily/leaderboard";
import { gradedTitle } from "../kinds/titles";
import { seatPath } from "../room/address";
import { clock } from "../text/format";
import { fullName, namesakeTagger } from "../text/namesakes";
import type { Group, GroupTable, GroupTime, Identity } from "../wire";
import { MemberTable } from "./MemberTable";
import { t } from "./sentences";

/** The members' times at one daily, and who has none. */
export function DailyTable({ table, group, you }: { table: GroupTable; group: Group; you: string }) {
  const { daily, entries, played } = table;
  const { busy, attempt, problem } = useAttempt();
  const title = gradedTitle(table);
  const tagged = namesakeTagger(group.members);
  const raceGhost = async (replay: string) => {
    const code = await createGhostRoom(replay, 0); // an attempt has one run
    navigate(seatPath(code));
  };
  const score = ({ player, ms, replay }: GroupTime) => {
    if (!replay) return clock(ms, true);
    return (
      <span class="group-score">
        <button
          type="button"
          aria-label={t.ghostOf(fullName(tagged(player)))}
          aria-busy={busy}
          onClick={() => busy || attempt(() => raceGhost(replay))}
        >
          {t.ghost}
        </button>
        <a {...linkTo(`/replay/${replay}`)}>{clock(ms, true)}</a>
      </span>
    );
  };
  const names = (people: Identity[]) => people.map((person) => fullName(tagged(person)));
  return (
    <section class="card group-table" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p class="note">{dayName(daily.number, daily.id)}</p>
      </header>
      <MemberTable
        group={group}
        you={you}
        label={title}
        measure={t.time}
        entries={entries}
        score={score}
        empty={t.noTimes}
      />
      {problem}
      <Names label={t.noTime} names={names(table.noTime)} />
      <Names label={t.notYet} names={names(table.notYet)} />
      {!played && <PlayButton id={daily.id} label={t.play} primary />}
      <p class="note">
        {played ? t.ghostsOpen : t.ghostsClosed}{" "}
        {daily.number > 1 && (
          <a {...linkTo(leaderboardPath(daily.id, daily.number - 1, group.id))}>{t.earlierTables}</a>
        )}
      </p>
    </section>
  );
}

function Names({ label, names }: { label: string; names: string[] }) {
  if (names.length === 0) return null;
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      <ul class="group-names" aria-label={label} translate={false}>
        {names.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
