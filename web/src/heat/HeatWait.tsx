import { linkTo } from "../browser/router";
import type { RoomProps } from "../room/props";
import { t } from "./sentences";
import { useHeat } from "./useHeat";

/** Says what a room that is still racing waits for, since it may be a racer in another heat. */
export function HeatWait({ state }: RoomProps) {
  const { lanes, path } = useHeat(state);
  return (
    <>
      <p class="callout">
        {lanes && !state.settings.sprint && t.solvedOf(lanes.solved, lanes.racers)}{" "}
        {state.settings.untimed ? t.waitsUntimed : t.waitsForAll}
      </p>
      <a class="button" {...linkTo(path)}>
        {t.toStandings}
      </a>
    </>
  );
}
