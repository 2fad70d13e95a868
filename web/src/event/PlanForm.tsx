import type { ComponentChildren } from "preact";
import { WordedError } from "../api/errors";
import { useAttempt } from "../api/useAttempt";
import { Choice } from "../ui/Choice";
import { PasteList } from "./PasteList";
import { PlannedRounds } from "./PlannedRounds";
import { finalsSizes, MAX_ROUNDS, type Plan } from "./plan";
import { t } from "./sentences";

interface Props {
  plan: Plan;
  /** How many rounds have started. They come before the plan's. */
  started?: number;
  /** Once the finals have begun, only the name can change. */
  nameOnly?: boolean;
  submitLabel: string;
  onChange(plan: Plan): void;
  onSubmit(): Promise<void>;
  /** Other buttons. */
  children?: ComponentChildren;
}

/** The form for a new event, and for what can still change in one that exists. */
export function PlanForm({ plan, started = 0, nameOnly, submitLabel, onChange, onSubmit, children }: Props) {
  const { busy, attempt, problem } = useAttempt();
  const most = MAX_ROUNDS - started;
  const submit = async () => {
    if (!nameOnly && plan.pasted.trim() !== "") throw new WordedError(t.plan.listNotAdded);
    if (started + plan.rounds.length === 0) throw new WordedError(t.plan.noRounds);
    await onSubmit();
  };
  return (
    <form
      class="event-plan"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void attempt(submit);
      }}
    >
      <label class="field">
        <span>{t.plan.name}</span>
        <input
          dir="auto"
          autocomplete="off"
          placeholder={t.plan.defaultName}
          value={plan.name}
          onInput={(event) => onChange({ ...plan, name: event.currentTarget.value })}
        />
      </label>
      {!nameOnly && (
        <>
          <PlannedRounds
            rounds={plan.rounds}
            firstNumber={started + 1}
            most={most}
            onChange={(rounds) => onChange({ ...plan, rounds, suggested: false })}
          />
          <PasteList plan={plan} most={most} onChange={onChange} />
          <Choice
            label={t.plan.finals}
            note={t.plan.finalsHelp}
            options={finalsSizes.map((value) => ({
              value,
              label: value ? t.plan.top(value) : t.plan.noFinals,
            }))}
            value={plan.finalists}
            onChange={(finalists) => onChange({ ...plan, finalists })}
          />
        </>
      )}
      {problem}
      <div class="row even">
        <button type="submit" class="primary" aria-busy={busy}>
          {busy ? t.plan.saving : submitLabel}
        </button>
        {children}
      </div>
    </form>
  );
}
