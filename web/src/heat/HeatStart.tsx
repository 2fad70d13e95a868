import { Rule } from "../board/Rule";
import { Entrant } from "../event-feed/Entrant";
import { summary } from "../kinds/titles";
import type { StartProps } from "../room/props";
import type { State } from "../wire";
import { t } from "./sentences";
import { useHeat } from "./useHeat";

/** Shown for the moment between a heat's making and its countdown. */
export function HeatStart({ state, kind }: StartProps) {
  return (
    <main class="countdown">
      <h1>{summary(state.settings, state.imported)}</h1>
      <HeatLineup state={state} />
      <p class="note">{t.startsSoon}</p>
      <Rule kind={kind} />
    </main>
  );
}

/** The event and the round, and in the finals who meets whom. */
export function HeatLineup({ state }: { state: State }) {
  const { event, round, title, acrossHeats } = useHeat(state);
  const heats = round?.heats ?? [];
  const heat = heats.findIndex(({ room }) => room === state.code) + 1;
  return (
    <div class="heat-lineup">
      <bdi>{event?.name}</bdi>
      <h2>{title}</h2>
      {acrossHeats && heat > 0 && <p class="note">{t.heatOf(heat, heats.length)}</p>}
      {!!round?.stage &&
        state.players.map((player) => (
          <Entrant key={player.id} player={player} colour={player.colour ?? 0} />
        ))}
    </div>
  );
}
