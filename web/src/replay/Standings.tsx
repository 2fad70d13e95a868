import { useId } from "preact/hooks";
import { Penalty } from "../players/Penalty";
import { ordinal } from "../text/format";
import type { Run } from "../wire";
import { penOf } from "./Graph";
import { ending } from "./labels";
import { RunName } from "./RunName";
import { t } from "./sentences";

/** The result, in which a run is chosen for review. */
export function Standings(props: { runs: Run[]; chosen: Run; onChoose(run: Run): void }) {
  const { runs, chosen, onChoose } = props;
  const group = useId();
  return (
    <fieldset class="run-list">
      <legend>{runs.length > 1 ? t.chooseRun : t.result}</legend>
      <div>
        {runs.map((run, i) => (
          <label key={i}>
            <input type="radio" name={group} checked={run === chosen} onChange={() => onChoose(run)} />
            {runs.length > 1 && <b data-place={run.place}>{run.place > 0 ? ordinal(run.place) : "–"}</b>}
            <RunName run={run} pen={penOf(runs, chosen, run)} />
            <span class="score">{ending(run)}</span>
            {run.penaltyMs > 0 && <Penalty ms={run.penaltyMs} />}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
