import { useAttempt } from "../api/useAttempt";
import { navigate } from "../browser/router";
import { load } from "../browser/storage";
import { roundPlans, suggestedPlan } from "../event/plan";
import { eventPath } from "../event-feed/address";
import { seatPath } from "../room/address";
import { validSettings } from "../setup/settings";
import { useServerKinds } from "../setup/useServerKinds";
import type { Group } from "../wire";
import { GatheringRow } from "./GatheringRow";
import type { GroupProps } from "./props";
import { commandsFor } from "./requests";
import { t } from "./sentences";

/** Each makes its room or event at once. The settings can be changed there, before the start. */
export function StartButtons({ group }: { group: Group }) {
  const { busy, attempt, problem } = useAttempt();
  const serverKinds = useServerKinds();
  const commands = commandsFor(group.id);
  const makeRoom = async () => {
    const remembered = validSettings(load("settings"), serverKinds ?? []);
    const { code } = await commands.makeRoom({ ...remembered, listed: false });
    navigate(seatPath(code));
  };
  const makeEvent = async () => {
    const { rounds, finalists } = suggestedPlan();
    const { code } = await commands.makeEvent({ name: group.name, rounds: roundPlans(rounds), finalists });
    navigate(eventPath(code));
  };
  return (
    <div class="row group-start">
      <button type="button" class="primary" aria-busy={busy} onClick={() => busy || attempt(makeRoom)}>
        {t.makeRoom}
      </button>
      <button type="button" aria-busy={busy} onClick={() => busy || attempt(makeEvent)}>
        {t.makeEvent}
      </button>
      {problem}
    </div>
  );
}

/** The group's open rooms and events. With none, it takes no room. */
export function Gatherings({ group, you, reload }: GroupProps) {
  const { attempt, problem } = useAttempt();
  if (group.open.length === 0) return null;
  const withdraw = (code: string) => attempt(() => commandsFor(group.id).withdraw(code).then(reload));
  return (
    <section class="group-open" aria-label={t.openNow}>
      {group.open.map((gathering) => (
        <GatheringRow key={gathering.code} gathering={gathering}>
          {(you === gathering.by.id || you === group.owner) && (
            <button type="button" class="quiet" onClick={() => withdraw(gathering.code)}>
              {t.withdraw}
            </button>
          )}
        </GatheringRow>
      ))}
      {problem}
    </section>
  );
}
