import { useReply } from "../api/useReply";
import { linkTo, navigate } from "../browser/router";
import { eventPath, formatEventCode } from "../event-feed/address";
import { OwnNameField } from "../players/OwnNameField";
import { Shell } from "../site/Shell";
import { joinLabels } from "../text/format";
import { PlanForm } from "./PlanForm";
import { roundPlans, suggestedPlan } from "./plan";
import { createEvent, listEvents } from "./requests";
import { t } from "./sentences";
import { useStoredPlan } from "./useStoredPlan";

/** Makes an event, and lists the viewer's own. */
export function EventsPage() {
  const [stored, store] = useStoredPlan("");
  const plan = stored ?? suggestedPlan();
  const create = async () => {
    const name = plan.name.trim() || t.plan.defaultName;
    const code = await createEvent({ name, rounds: roundPlans(plan.rounds), finalists: plan.finalists });
    store(undefined);
    navigate(eventPath(code));
  };
  return (
    <Shell title={t.events.title}>
      <main class="records event-page">
        <header>
          <div>
            <h1>{t.events.title}</h1>
            <p>{t.events.pitch}</p>
          </div>
        </header>
        <div class="event-columns">
          <section class="card" aria-label={t.events.newEvent}>
            <OwnNameField />
            <PlanForm plan={plan} submitLabel={t.events.create} onChange={store} onSubmit={create} />
          </section>
          <div>
            <YourEvents />
            <section class="card">
              <h2>{t.events.howItGoes}</h2>
              <ol class="event-steps">
                {t.events.steps.map((step, i) => (
                  <li key={step} class="round-line">
                    <b class="round-number">{i + 1}</b>
                    <p>{step}</p>
                  </li>
                ))}
              </ol>
            </section>
          </div>
        </div>
      </main>
    </Shell>
  );
}

function YourEvents() {
  const { reply: events, error, pending } = useReply("events", listEvents);
  if (!error && !events?.length) return null;
  return (
    <section class="card" aria-label={t.events.yours}>
      <h2>{t.events.yours}</h2>
      {events ? (
        <ul class="event-list">
          {events.map(({ code, name, phase, organiser }) => (
            <li key={code}>
              <a {...linkTo(eventPath(code))}>
                <bdi>{name}</bdi>
              </a>
              <small>
                {joinLabels(formatEventCode(code), t.phases[phase], organiser && t.events.youOrganise)}
              </small>
            </li>
          ))}
        </ul>
      ) : (
        pending
      )}
    </section>
  );
}
