import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { PlannedRoundRow } from "./PlannedRoundRow";
import { MAX_ROUNDS, moved, type PlannedRound, withGenerated } from "./plan";
import { t } from "./sentences";

interface Props {
  rounds: PlannedRound[];
  firstNumber: number;
  /** How many rounds the list may hold. */
  most: number;
  onChange(rounds: PlannedRound[]): void;
}

/** The rounds that are not yet played, to add to, edit and reorder. */
export function PlannedRounds({ rounds, firstNumber, most, onChange }: Props) {
  const [openKey, setOpenKey] = useState<number>();
  const [news, setNews] = useState("");
  const addButton = useRef<HTMLButtonElement>(null);
  // A browser drops the focus from an element that is moved or removed.
  const refocus = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (refocus.current instanceof HTMLElement) refocus.current.focus();
    refocus.current = null;
  });
  const full = rounds.length >= most;

  const insert = (at: number) => {
    if (full) return;
    onChange(withGenerated(rounds, at));
    setNews(t.plan.added(firstNumber + at));
  };
  const move = (from: number, to: number) => {
    if (!rounds[to]) return;
    refocus.current = document.activeElement;
    onChange(moved(rounds, from, to));
    setNews(t.plan.moved(firstNumber + from, firstNumber + to));
  };
  const remove = (at: number) => {
    refocus.current = addButton.current;
    setOpenKey(undefined);
    onChange(rounds.toSpliced(at, 1));
    setNews(t.plan.removed(firstNumber + at));
  };

  return (
    <fieldset class="planned-rounds">
      <legend>{t.rounds.title}</legend>
      <ol>
        {rounds.map((round, i) => (
          <PlannedRoundRow
            key={round.key}
            round={round}
            number={firstNumber + i}
            first={i === 0}
            last={i === rounds.length - 1}
            open={round.key === openKey}
            onToggle={() => setOpenKey(round.key === openKey ? undefined : round.key)}
            onChange={(settings) => onChange(rounds.with(i, { ...round, settings }))}
            onMove={(by) => move(i, i + by)}
            onDuplicate={full || round.imported ? undefined : () => insert(i + 1)}
            onRemove={() => remove(i)}
          />
        ))}
      </ol>
      <button ref={addButton} type="button" aria-disabled={full} onClick={() => insert(rounds.length)}>
        <Icon name="plus" />
        {full ? t.plan.full(MAX_ROUNDS) : t.plan.add}
      </button>
      <p class="spoken" role="status">
        {news}
      </p>
    </fieldset>
  );
}
