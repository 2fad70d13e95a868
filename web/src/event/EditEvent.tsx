import type { Event } from "../wire";
import { PlanForm } from "./PlanForm";
import { changeFrom, type Plan, planOf, stillPlanned } from "./plan";
import { commandsFor } from "./requests";
import { t } from "./sentences";

interface Props {
  event: Event;
  edit: Plan;
  /** Without a plan, the editing is over. */
  onChange(edit?: Plan): void;
}

export function EditEvent({ event, edit, onChange }: Props) {
  const plan = stillPlanned(edit, event);
  const started = event.rounds.filter(({ phase }) => phase !== "planned");
  const nameOnly = started.some(({ stage }) => stage);
  const save = async () => {
    const change = nameOnly ? { name: plan.name } : changeFrom(planOf(event), plan);
    await commandsFor(event.code).change(change);
    onChange(undefined);
  };
  return (
    <main class="records event-page editing">
      <header>
        <div>
          <h1>{t.plan.editTitle}</h1>
          <p>{nameOnly ? t.plan.onlyName : t.plan.editHelp}</p>
        </div>
      </header>
      <div class="card">
        <PlanForm
          plan={plan}
          started={started.length}
          nameOnly={nameOnly}
          submitLabel={t.plan.save}
          onChange={onChange}
          onSubmit={save}
        >
          <button type="button" onClick={() => onChange(undefined)}>
            {t.cancel}
          </button>
        </PlanForm>
      </div>
    </main>
  );
}
