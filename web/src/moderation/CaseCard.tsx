import { useId, useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { linkTo } from "../browser/router";
import { fullTitle, gradedTitle } from "../kinds/titles";
import { clock, joinLabels } from "../text/format";
import type { Case, Order, PastRace } from "../wire";
import { EvidenceChart } from "./EvidenceChart";
import { PlayerLink } from "./PlayerLink";
import { act } from "./requests";
import { t } from "./sentences";

/** One report or suspect, and what a moderator can do about it. */
export function CaseCard({ item, onDone }: { item: Case; onDone(): void }) {
  const { player, reportedName, replay } = item;
  const heading = useId();
  const { attempt, busy, problem } = useAttempt();
  const [renaming, setRenaming] = useState(false);
  const order = (what: Order) =>
    attempt(async () => {
      await act({ player: player.id, ...what });
      setRenaming(false);
      onDone();
    });
  return (
    <article class="card case" aria-labelledby={heading}>
      <header>
        <h2 id={heading}>
          <PlayerLink player={player} />
        </h2>
        <span class={`tag ${item.subject}`}>{t.subjects[item.subject]}</span>
        {item.banned && <span class="tag">{t.banned}</span>}
        <small>{t.when(item.at)}</small>
      </header>
      {reportedName && reportedName !== player.name && <p>{t.reportedAs(<bdi>{reportedName}</bdi>)}</p>}
      {item.race && <p class="note">{describeRace(item.race)}</p>}
      {item.complaints.map(({ complaint, count }) => (
        <p key={complaint}>
          {t.reasons[complaint] ?? complaint} <small>{t.times(count)}</small>
        </p>
      ))}
      {item.evidence && <EvidenceChart evidence={item.evidence} />}
      {item.current && <p class="callout">{t.currentPuzzle}</p>}
      <div class="row">
        {replay && (
          <a class="button" {...linkTo(`/replay/${replay}`)}>
            {t.replay}
          </a>
        )}
        {item.race && (
          <button type="button" disabled={busy} onClick={() => order({ action: "void", replay })}>
            {t.void}
          </button>
        )}
        <button type="button" aria-expanded={renaming} onClick={() => setRenaming(!renaming)}>
          {t.rename}
        </button>
        <button type="button" disabled={busy || item.banned} onClick={() => order({ action: "ban" })}>
          {t.ban}
        </button>
        <button
          type="button"
          class="dismiss"
          disabled={busy}
          onClick={() => order({ action: "dismiss", case: item.id })}
        >
          {t.dismiss}
        </button>
      </div>
      {renaming && <RenameForm busy={busy} onRename={(name) => order({ action: "rename", name })} />}
      {problem}
    </article>
  );
}

function describeRace(race: PastRace): string {
  const puzzle = race.size ? gradedTitle(race) : fullTitle(race.kind);
  return joinLabels(puzzle, race.status === "solved" && clock(race.ms, true), race.counts && t.rated);
}

function RenameForm({ busy, onRename }: { busy: boolean; onRename(name: string): void }) {
  const [name, setName] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    onRename(name);
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        aria-label={t.newName}
        placeholder={t.madeUpName}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" disabled={busy}>
        {t.renameAndLock}
      </button>
    </form>
  );
}
